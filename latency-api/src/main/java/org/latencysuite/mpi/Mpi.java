package org.latencysuite.mpi;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** This process's MPI. One JVM has one binding, and can start MPI once. */
public interface Mpi extends AutoCloseable {
    /** The system property that names the binding: {@code ffm} or {@code ompi-java}. */
    String BINDING_PROPERTY = "latency.binding";

    /**
     * Starts MPI. The binding is the one in {@link #BINDING_PROPERTY}; without that, {@code ompi-java} when its
     * artifact is present and {@code ffm} otherwise.
     */
    static Mpi start() {
        return start(ThreadLevel.SINGLE);
    }

    /** Starts MPI as {@link #start()} does, and asks for a thread level. {@link #threadLevel} says what MPI gave. */
    static Mpi start(ThreadLevel level) {
        return Bindings.chosen().start(level);
    }

    /** Uses the MPI that the application has started, and leaves finalising it to the application. */
    static Mpi attach() {
        return Bindings.chosen().attach();
    }

    /** Returns the binding's name. */
    String binding();

    /** Returns the MPI library's name and version, on one line. */
    String library();

    /** Returns {@code MPI_Get_processor_name}. */
    String host();

    /** Returns {@code MPI_Query_thread}. */
    ThreadLevel threadLevel();

    /** Returns the way to any function of the library that this vocabulary lacks. */
    NativeMpi nativeMpi();

    /** Returns whether the application started MPI. */
    boolean attached();

    /** Returns {@code MPI_COMM_WORLD}. */
    Comm world();

    /** Returns {@code MPI_COMM_SELF}. */
    Comm self();

    /** Returns the inter-communicator to the processes that spawned this one, if any did. */
    Optional<Comm> parent();

    /** Wraps an application's communicator, given as its C handle. Closing the wrapper doesn't free it. */
    Comm comm(long handle);

    /** Returns a predefined datatype. */
    Datatype datatype(Basic basic);

    /** Wraps an application's datatype, given as its C handle. Closing the wrapper doesn't free it. */
    Datatype datatype(long handle);

    /** Calls {@code MPI_Type_create_struct}. */
    Datatype struct(List<Datatype.Block> blocks);

    /** Returns the size in bytes of the largest buffer that this binding can address. */
    long largestBuffer();

    /** Describes {@code count} elements that start {@code displacement} bytes into native memory. */
    Part part(MemorySegment memory, long displacement, int count, Datatype datatype);

    /** Makes room for {@code capacity} operations in flight at once. */
    Requests requests(int capacity);

    /** Calls {@code MPI_Alloc_mem}. */
    Memory allocMem(long bytes, Map<String, String> hints);

    /** Calls {@code MPI_Buffer_attach} with native memory of under 2 GiB, for {@link Comm#bsend}. */
    void attachBuffer(MemorySegment buffer);

    /** Calls {@code MPI_Buffer_detach}, which waits for the messages in the buffer. */
    void detachBuffer();

    /** Calls {@code MPI_Open_port}. */
    String openPort();

    /** Calls {@code MPI_Close_port}. */
    void closePort(String port);

    /** Calls {@code MPI_Comm_join} on the file descriptor of a connected socket. */
    Comm join(int socket);

    /** Opens an existing file for writing, on {@code MPI_COMM_SELF}. */
    MpiFile openFile(Path file);

    /**
     * Returns how many communicators, datatypes, windows, persistent requests, files and allocations have been made
     * through this binding and not yet closed. It is for finding leaks.
     */
    int openObjects();

    /** Finalises MPI, unless it is attached, or a failure has left another rank waiting for this one. */
    @Override
    void close();
}
