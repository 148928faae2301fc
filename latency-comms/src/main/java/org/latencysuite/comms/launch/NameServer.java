package org.latencysuite.comms.launch;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The server through which separately started Open MPI programs find each other. Other MPIs need none. */
public final class NameServer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final @Nullable Job job;
    private final @Nullable String address;

    private NameServer(@Nullable Job job, @Nullable String address) {
        this.job = job;
        this.address = address;
    }

    /** Starts one, if this MPI needs it. */
    public static NameServer start(Mpirun mpirun) throws IOException {
        Installation mpi = mpirun.mpi();
        if (!mpi.isOpenMpi()) {
            return new NameServer(null, null);
        }
        boolean four = mpi.family() == Installation.Family.OPEN_MPI_4;
        // On a pipe, ompi-server would keep its address in a buffer until it exits.
        Path report = Files.createTempFile("latency-server", null);
        report.toFile().deleteOnExit();
        List<String> words = new ArrayList<>(
                List.of(mpi.program(four ? "ompi-server" : "prte").toString(), "--report-uri", report.toString()));
        if (four) {
            words.add("--no-daemonize");
        } else if (!mpirun.hosts().isEmpty()) {
            words.addAll(List.of("--host", String.join(",", mpirun.hosts())));
        }
        // prte gives its address before it takes jobs.
        LineWatcher ready = new LineWatcher(
                OutputStream.nullOutputStream(), line -> Optional.of(line).filter(text -> text.contains("DVM ready")));
        Job job = Job.start(mpirun.command(words, List.of()), ready, System.err);
        try {
            if (four || ready.await(job, PATIENCE).isPresent()) {
                Instant deadline = Instant.now().plus(PATIENCE);
                while (job.handle().isAlive() && Instant.now().isBefore(deadline)) {
                    String text = Files.readString(report);
                    if (text.contains("\n")) {
                        return new NameServer(job, text.substring(0, text.indexOf('\n')));
                    }
                    LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
                }
            }
            job.close();
            throw new IOException(words.getFirst() + " did not report its address.");
        } finally {
            Files.deleteIfExists(report);
        }
    }

    /** Returns what to hand to {@link Mpirun#side}. */
    public Optional<String> address() {
        return Optional.ofNullable(address);
    }

    @Override
    public void close() {
        if (job != null) {
            job.close();
        }
    }
}
