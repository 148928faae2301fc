package org.latencysuite.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ServiceConfigurationError;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.BenchmarkException;
import org.latencysuite.mpi.MpiException;

/** Turns a failure into one message and an exit status, however many ranks have it. */
final class Failures {
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int MISSED = 3;
    static final int CANNOT_TELL = 4;

    private Failures() {}

    static int report(Throwable failure) {
        if (!Rank.speaks()) {
            if (failure instanceof BenchmarkException e && e.agreed()) {
                // Rank 0 has it too. A failure status from here could get it killed before it has said so.
                return 0;
            }
            // If rank 0 has it too, the launcher ends this rank meanwhile.
            Duration wait = failure instanceof BenchmarkException ? Duration.ofMillis(500) : Duration.ofSeconds(3);
            LockSupport.parkNanos(wait.toNanos());
        }
        TerminalProgress.clear();
        boolean usage = failure instanceof IllegalArgumentException;
        if (usage
                || failure instanceof BenchmarkException
                || failure instanceof MpiException
                || failure instanceof IOException
                || failure instanceof ServiceConfigurationError) {
            System.err.println("latency: " + failure.getMessage());
        } else {
            failure.printStackTrace();
        }
        return usage ? USAGE : FAILED;
    }
}
