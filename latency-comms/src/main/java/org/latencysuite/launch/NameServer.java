package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The server through which separately started Open MPI programs find each other. Other MPIs need none. */
final class NameServer implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(20);

    private final Job job;
    private final String address;

    private NameServer(Job job, String address) {
        this.job = job;
        this.address = address;
    }

    /** Starts one, and returns when it takes jobs. */
    static NameServer start(Mpirun mpirun, OutputStream err) throws IOException {
        Installation mpi = mpirun.mpi();
        boolean version4 = mpi.family() == Installation.Family.OPEN_MPI_4;
        // On a pipe, ompi-server would keep its address in a buffer until it exits.
        Path addressFile = Files.createTempFile("latency-server", null);
        addressFile.toFile().deleteOnExit();
        List<String> words = new ArrayList<>(List.of(
                mpi.program(version4 ? "ompi-server" : "prte").toString(), "--report-uri", addressFile.toString()));
        if (version4) {
            words.add("--no-daemonize");
        } else if (!mpirun.hosts().isEmpty()) {
            words.addAll(List.of("--host", String.join(",", mpirun.hosts())));
        }
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            Job job = Job.start(mpirun.command(words, List.of()), out, err);
            Instant deadline = Instant.now().plus(TIME_TO_START);
            while (job.handle().isAlive() && Instant.now().isBefore(deadline)) {
                String text = Files.readString(addressFile);
                // prte writes its address before it takes jobs, and says on standard output when it does.
                if (text.contains("\n") && (version4 || out.toString(UTF_8).contains("DVM ready"))) {
                    return new NameServer(job, text.substring(0, text.indexOf('\n')));
                }
                LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
            }
            job.close();
            throw new IOException(words.getFirst() + " did not report its address.");
        } finally {
            Files.deleteIfExists(addressFile);
        }
    }

    /** Returns what to hand to {@link Mpirun#side}. */
    String address() {
        return address;
    }

    @Override
    public void close() {
        job.close();
    }
}
