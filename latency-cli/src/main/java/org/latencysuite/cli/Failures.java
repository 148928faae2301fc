package org.latencysuite.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ServiceConfigurationError;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.launch.Failure;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.mpi.MpiException;

/** Turns a failure into one message and an exit status, however many ranks have it. */
final class Failures {
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int MISSED = 3;
    static final int CANNOT_TELL = 4;

    private Failures() {}

    /** Tells this process's launcher, or without one the user, and returns the status to exit with. */
    static int report(Throwable thrown) {
        if (!Rank.isReporter()) {
            if (thrown instanceof BenchmarkException e && e.agreed()) {
                // Rank 0 has it too. A failure status from here could get it killed before it has said so.
                Rank.sayDone(0);
                return 0;
            }
            // If rank 0 has it too, the launcher ends this rank meanwhile.
            Duration wait = thrown instanceof BenchmarkException ? Duration.ofMillis(500) : Duration.ofSeconds(3);
            LockSupport.parkNanos(wait.toNanos());
        }
        Failure failure = describe(thrown);
        if (!LauncherChannel.send(failure)) {
            print(failure.message());
        }
        return exitStatus(failure);
    }

    /** Ends the command when any thread runs out of memory, since the others may be waiting for it. */
    static final class OnUncaught implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (thrown instanceof OutOfMemoryError) {
                try {
                    report(thrown);
                } finally {
                    // Exiting would wait for the shutdown hooks, and this thread may be one.
                    ProcessHandle.current().children().forEach(ProcessHandle::destroy);
                    Runtime.getRuntime().halt(FAILED);
                }
            }
            System.err.println("Exception in thread \"" + thread.getName() + "\" " + stackTrace(thrown));
        }
    }

    static int exitStatus(Failure failure) {
        return failure.kind() == Failure.Kind.USAGE ? USAGE : FAILED;
    }

    /** A process that runs into a limit on memory can seldom say so, so a crash comes with the limits that are set. */
    static void print(Failure failure) {
        print(failure.message()
                + (failure.kind() == Failure.Kind.CRASH ? MemoryLimits.thatMayCrashMpi(Path.of("/")) : ""));
    }

    static void print(String message) {
        TerminalProgress.clear();
        System.err.println("latency: " + message);
    }

    /** Only what nobody foresaw gets a stack trace. */
    private static Failure describe(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError error) {
            return new Failure(Failure.Kind.ERROR, MemoryLimits.explain(error));
        }
        if (thrown instanceof IllegalArgumentException) {
            return new Failure(Failure.Kind.USAGE, String.valueOf(thrown.getMessage()));
        }
        if (thrown instanceof BenchmarkException
                || thrown instanceof MpiException
                || thrown instanceof IOException
                || thrown instanceof UncheckedIOException
                || thrown instanceof ServiceConfigurationError) {
            return new Failure(Failure.Kind.ERROR, String.valueOf(thrown.getMessage()));
        }
        return new Failure(Failure.Kind.ERROR, stackTrace(thrown));
    }

    private static String stackTrace(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return trace.toString().stripTrailing();
    }
}
