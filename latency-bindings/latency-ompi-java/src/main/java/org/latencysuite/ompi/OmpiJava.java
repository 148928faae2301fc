package org.latencysuite.ompi;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;
import org.latencysuite.spi.DatatypeFactory;

/** Converts between this library's MPI objects and {@code mpi.jar}'s. It needs the {@code ompi-java} binding. */
public final class OmpiJava {
    private OmpiJava() {}

    /** Wraps an application's communicator. It stays the application's to free. */
    public static Comm wrap(Mpi session, mpi.Comm comm) {
        return new OmpiComm(ours(session, OmpiMpi.class), comm, OmpiComm.Ending.NONE);
    }

    /** Returns an application's committed datatype as a building block. It stays the application's to free. */
    public static DatatypeFactory datatype(String name, mpi.Datatype datatype) {
        return new Given(name, datatype);
    }

    /** Returns the communicator behind one of ours. */
    public static mpi.Comm unwrap(Comm comm) {
        return ours(comm, OmpiComm.class).raw();
    }

    /** Returns the datatype behind one of ours. */
    public static mpi.Datatype unwrap(Datatype datatype) {
        return ours(datatype, OmpiDatatype.class).raw();
    }

    /** Returns the window behind one of ours. */
    public static mpi.Win unwrap(Window window) {
        return ours(window, OmpiWindow.class).raw();
    }

    /** Returns a direct buffer that starts at a part's first element. */
    public static ByteBuffer buffer(Part part) {
        return ours(part, OmpiPart.class).buffer();
    }

    private static <T> T ours(Object object, Class<T> type) {
        if (!type.isInstance(object)) {
            throw new IllegalArgumentException("this needs the ompi-java binding. Choose it with --binding ompi-java or"
                    + " -D" + Mpi.BINDING_PROPERTY + "=ompi-java.");
        }
        return type.cast(object);
    }

    private record Given(String name, mpi.Datatype datatype) implements DatatypeFactory {
        @Override
        public Datatype create(Mpi session) {
            return new OmpiDatatype(ours(session, OmpiMpi.class), datatype, Optional.empty(), null);
        }
    }
}
