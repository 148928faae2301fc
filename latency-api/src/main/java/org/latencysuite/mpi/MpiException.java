package org.latencysuite.mpi;

/** MPI could not be loaded, or one of its calls failed. The message names the call and gives MPI's reason. */
public final class MpiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates one without a cause. */
    public MpiException(String message) {
        super(message);
    }

    /** Creates one with its cause. */
    public MpiException(String message, Throwable cause) {
        super(message, cause);
    }
}
