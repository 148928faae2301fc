package org.latencysuite.internal.team;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Outcome;

/** Ends a benchmark, or a run. Its message is written for users. */
public final class RunFailure extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final Outcome.Status status;
    private final boolean agreed;

    private RunFailure(Outcome.Status status, boolean agreed, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
        this.agreed = agreed;
    }

    /** Returns one that every rank of a team throws together, with nothing in flight. */
    public static RunFailure agreed(Outcome outcome, @Nullable Throwable cause) {
        return new RunFailure(outcome.status(), true, outcome.reason(), cause);
    }

    /** Returns one that every rank of a team throws together, since they all see its reason. */
    public static RunFailure agreed(String message) {
        return new RunFailure(Outcome.Status.FAILED, true, message, null);
    }

    /** Returns an agreed one again, in other words. */
    public static RunFailure agreed(String message, RunFailure earlier) {
        return new RunFailure(earlier.status, true, message, earlier.getCause());
    }

    /** Returns one that this rank throws alone. Others may be waiting for it. */
    public static RunFailure alone(String message, @Nullable Throwable cause) {
        return new RunFailure(Outcome.Status.FAILED, false, message, cause);
    }

    /** Returns the message alone where it was written for users, and otherwise what was thrown and where. */
    public static String describe(Throwable e) {
        if (e instanceof OutOfMemoryError error) {
            return MemoryLimits.explain(error);
        }
        boolean forUsers = e instanceof MpiException
                || e instanceof IllegalArgumentException
                || e instanceof UnsupportedOperationException
                || e instanceof IOException;
        if (forUsers && e.getMessage() != null) {
            return e.getMessage();
        }
        return e.getStackTrace().length == 0 ? e.toString() : e + " (at " + e.getStackTrace()[0] + ")";
    }

    public boolean isAgreed() {
        return agreed;
    }

    public Outcome outcome() {
        return new Outcome(status, String.valueOf(getMessage()));
    }
}
