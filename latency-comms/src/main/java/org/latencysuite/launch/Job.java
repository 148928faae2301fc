package org.latencysuite.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A running launcher. Closing it ends the launcher and all that it started; so does the end of this JVM. */
public final class Job implements AutoCloseable {
    private static final Duration TIME_TO_END_BY_ITSELF = Duration.ofSeconds(2);
    private static final Duration TIME_TO_CLEAR_UP = Duration.ofSeconds(3);

    private final Process process;
    private final Thread hook = new Thread(this::stop);
    private final List<Thread> pumps = new ArrayList<>();
    private volatile @Nullable IOException lostOutput;

    private Job(Process process) {
        this.process = process;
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
            return;
        }
        List<ProcessHandle> started = process.descendants().toList();
        try {
            // What ends this JVM, such as Ctrl-C, has usually reached the launcher too.
            if (!(jvmIsEnding() && process.waitFor(TIME_TO_END_BY_ITSELF))) {
                process.toHandle().destroy();
                process.waitFor(TIME_TO_CLEAR_UP);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        started.forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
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
