package org.latencysuite.internal.binding;

import java.util.Optional;
import java.util.OptionalLong;
import org.latencysuite.mpi.Mpi;

/** The part of every binding's {@link Mpi} that only the library calls. */
public interface MpiInternals {
    /** Returns that part. */
    static MpiInternals of(Mpi mpi) {
        return (MpiInternals) mpi;
    }

    /** Returns how many TCP segments this process's open sockets have sent, where the system tells. */
    default OptionalLong tcpSegmentsSent() {
        return OptionalLong.empty();
    }

    /** Returns the native library, if there is one. Its control variables are listed on the first call. */
    default Optional<LoadedLibrary> loadedLibrary() {
        return Optional.empty();
    }

    /**
     * Notes that another rank may be waiting for this one in a call that will never complete. {@link Mpi#close} then
     * skips {@code MPI_Finalize}, which would wait too; when this process exits, its launcher ends the others.
     */
    void abandon();
}
