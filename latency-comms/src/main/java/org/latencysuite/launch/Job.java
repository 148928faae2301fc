package org.latencysuite.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.system.ExitGuard;
import org.latencysuite.internal.system.SystemFiles;

/** A running launcher. Closing it ends the launcher and all that it started; so does any end of this JVM. */
public final class Job implements AutoCloseable {
    private static final Duration TIME_TO_END_BY_ITSELF = Duration.ofSeconds(2);
    private static final Duration TIME_TO_CLEAR_UP = Duration.ofSeconds(3);
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(1);

    /** What {@link #stop} does, for a JVM that was killed. */
    private static final String STOP_SCRIPT =
            "kill $1; kill -s CONT $1;" + " for _ in 1 2 3 4 5; do sleep 1; kill -0 $1 || exit; done; kill -s KILL $1";

    private final Process process;
    private final ExitGuard guard;
    private final Thread hook = new Thread(this::stop);
    private final List<Thread> pumps = new ArrayList<>();
    private volatile @Nullable IOException lostOutput;

    private Job(Process process) {
        this.process = process;
        this.guard = ExitGuard.start(STOP_SCRIPT, List.of(Long.toString(process.pid())));
    }

    /** Starts a command with no input, and copies its standard output and standard error to the given streams. */
    public static Job start(ProcessBuilder command, OutputStream out, OutputStream err) throws IOException {
        Job job = new Job(command.start());
        Runtime.getRuntime().addShutdownHook(job.hook);
        job.process.getOutputStream().close();
        job.pump(job.process.getInputStream(), out);
        job.pump(job.process.getErrorStream(), err);
        return job;
    }

    /** Returns what completes when the launcher has exited. */
    public CompletableFuture<?> onExit() {
        return process.onExit();
    }

    /**
     * Waits for the end and returns the exit status.
     *
     * @throws IOException if its output could not be written, in which case it was stopped
     */
    public int await() throws IOException, InterruptedException {
        int status = process.waitFor();
        for (Thread pump : pumps) {
            pump.join();
        }
        IOException lost = lostOutput;
        if (lost != null) {
            throw new IOException("The output can't be written: " + lost.getMessage() + ".", lost);
        }
        return status;
    }

    /** Returns the launcher's process. */
    public ProcessHandle handle() {
        return process.toHandle();
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is doing the same.
        }
    }

    /**
     * Asks the launcher first, since only it removes the job's shared memory and temporary files. It is asked once: a
     * second signal makes it quit without clearing up.
     */
    private synchronized void stop() {
        if (!process.isAlive()) {
            guard.dismiss();
            return;
        }
        List<ProcessHandle> started = process.descendants().toList();
        try {
            resume(started);
            // What ends this JVM, such as Ctrl-C, has usually reached the launcher too.
            if (!(jvmIsEnding() && process.waitFor(TIME_TO_END_BY_ITSELF))) {
                process.toHandle().destroy();
                process.waitFor(TIME_TO_CLEAR_UP);
            }
            if (process.isAlive()) {
                // A rank saves its finished rows when it is asked to end.
                started.forEach(ProcessHandle::destroy);
                process.waitFor(TIME_TO_SAVE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        started.forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
        guard.dismiss();
    }

    /** A stopped process acts on no request to end. Java has no call for this signal. */
    private void resume(List<ProcessHandle> started) throws InterruptedException {
        String stopped = Stream.concat(Stream.of(handle()), started.stream())
                .map(each -> Long.toString(each.pid()))
                .filter(pid -> SystemFiles.field(Path.of("/proc", pid, "status"), "State")
                        .orElse("")
                        .startsWith("T"))
                .collect(Collectors.joining(" "));
        try {
            if (!stopped.isEmpty()) {
                new ProcessBuilder("/bin/sh", "-c", "kill -s CONT " + stopped)
                        .start()
                        .waitFor();
            }
        } catch (IOException noShell) {
            // They are killed in the end.
        }
    }

    private static boolean jvmIsEnding() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException ending) {
            return true;
        }
    }

    /** A launcher ignores errors on its own output, so that a full disk would lose results silently. */
    private void pump(InputStream from, OutputStream to) {
        pumps.add(Thread.ofPlatform().daemon().start(() -> {
            try {
                from.transferTo(to);
            } catch (IOException e) {
                lostOutput = e;
                stop();
            }
        }));
    }
}
