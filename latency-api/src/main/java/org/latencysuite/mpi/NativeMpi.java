package org.latencysuite.mpi;

/**
 * Any function and constant of the loaded MPI library, by its name in C, whatever the library's ABI. A handle comes
 * from an object's {@code handle()}, and a buffer from {@link Part#address}. It calls C directly on both bindings.
 */
public interface NativeMpi {
    /** Returns whether the library has this function. */
    boolean has(String function);

    /**
     * Returns a function that returns an error code, as all but a few do.
     *
     * @throws MpiException if the library lacks it. In a primitive's {@code open}, that makes the benchmark unsupported
     */
    MpiFunction function(String name);

    /**
     * Returns a predefined handle, number or address, such as {@code MPI_ANY_SOURCE} or {@code MPI_STATUS_IGNORE}.
     *
     * @throws IllegalArgumentException with the known names, if it is none of them
     */
    long constant(String name);

    /** Returns memory for MPI to read or write so many values in, which is freed when it is no longer reachable. */
    Cells cells(int count);

    /** Returns memory for one {@code MPI_Status}, likewise. */
    Status status();

    /** An array of {@code int}s, 64-bit numbers or handles. Each accessor counts in elements of its own kind. */
    interface Cells {
        /** Returns the address to pass. */
        long address();

        /** Returns the address of one handle, such as a request among many. */
        long addressOfHandle(int index);

        /** Reads an {@code int}, such as a flag. */
        int getInt(int index);

        /** Writes an {@code int}. */
        void setInt(int index, int value);

        /** Reads a pointer, an {@code MPI_Aint} or an {@code MPI_Count}. */
        long getLong(int index);

        /** Writes one of those. */
        void setLong(int index, long value);

        /** Reads a handle, which has 32 bits in some ABIs and 64 in others. An {@code MPI_File} is a pointer in all. */
        long getHandle(int index);

        /** Writes a handle. */
        void setHandle(int index, long value);
    }

    /** An {@code MPI_Status}. */
    interface Status {
        /** Returns the address to pass. */
        long address();

        /** Returns its {@code MPI_SOURCE}. */
        int source();

        /** Returns its {@code MPI_TAG}. */
        int tag();

        /** Returns the number of elements, by {@code MPI_Get_count}. */
        int count(Datatype datatype);
    }
}
