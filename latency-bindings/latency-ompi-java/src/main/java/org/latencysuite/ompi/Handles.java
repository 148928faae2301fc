package org.latencysuite.ompi;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import org.latencysuite.mpi.MpiException;

/** All the reflection on {@code mpi.jar}: its objects hold the C handles, but don't show them. */
final class Handles {
    private Handles() {}

    static long of(mpi.Comm comm) {
        return read(mpi.Comm.class, comm);
    }

    static long of(mpi.Datatype datatype) {
        return read(mpi.Datatype.class, datatype);
    }

    static long of(mpi.Win window) {
        return read(mpi.Win.class, window);
    }

    static mpi.Comm comm(long handle, boolean inter) {
        Class<? extends mpi.Comm> type = inter ? mpi.Intercomm.class : mpi.Intracomm.class;
        return make(type, new Class<?>[] {long.class}, handle);
    }

    /** The jar takes the base type from another of its datatypes. */
    static mpi.Datatype datatype(mpi.Datatype base, long handle) {
        return make(mpi.Datatype.class, new Class<?>[] {mpi.Datatype.class, long.class}, base, handle);
    }

    private static long read(Class<?> declaring, Object object) {
        try {
            Field handle = declaring.getDeclaredField("handle");
            handle.setAccessible(true);
            return handle.getLong(object);
        } catch (ReflectiveOperationException e) {
            throw foreign(e);
        }
    }

    private static <T> T make(Class<T> type, Class<?>[] parameters, Object... arguments) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw foreign(e);
        }
    }

    private static MpiException foreign(ReflectiveOperationException e) {
        return new MpiException("This mpi.jar is not that of Open MPI 4 or 5. Use theirs, or the ffm binding.", e);
    }
}
