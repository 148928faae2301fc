package org.latencysuite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.result.Result;

/** A benchmark could not be run to its end. The message says what was being measured, and why. */
public final class BenchmarkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether every rank throws this. */
    private final boolean agreed;

    /** An exception can be serialised, and results can't. */
    private final transient List<Result> results;

    /** Creates one without results; see {@link #agreed}. */
    public BenchmarkException(String message, boolean agreed, @Nullable Throwable cause) {
        this(message, agreed, cause, List.of());
    }

    BenchmarkException(String message, boolean agreed, @Nullable Throwable cause, List<Result> results) {
        super(message, cause);
        this.agreed = agreed;
        this.results = LazyList.copyOf(results);
    }

    /**
     * Returns the results of the run's other benchmarks: those that ended, and that this rank would have been given.
     */
    public List<Result> results() {
        return results;
    }

    /**
     * Returns whether every rank of the link throws this, in which case MPI and the link stay usable. Otherwise the
     * partner may be waiting for this rank, and the process should exit with a failure status.
     */
    public boolean agreed() {
        return agreed;
    }
}
