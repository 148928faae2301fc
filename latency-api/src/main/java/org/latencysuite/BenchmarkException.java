package org.latencysuite;

import org.jspecify.annotations.Nullable;

/** A benchmark could not be run to its end. The message says what was being measured, and why. */
public final class BenchmarkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether every rank throws this. */
    private final boolean agreed;

    /** Creates one; see {@link #agreed}. */
    public BenchmarkException(String message, boolean agreed, @Nullable Throwable cause) {
        super(message, cause);
        this.agreed = agreed;
    }

    /**
     * Returns whether every rank of the link throws this, in which case MPI and the link stay usable. Otherwise the
     * partner may be waiting for this rank, and the process should exit with a failure status.
     */
    public boolean agreed() {
        return agreed;
    }
}
