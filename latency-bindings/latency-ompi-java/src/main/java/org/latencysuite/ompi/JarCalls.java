package org.latencysuite.ompi;

import java.util.Map;
import mpi.Info;
import mpi.MPI;
import mpi.MPIException;
import org.latencysuite.mpi.MpiException;

/** Calls {@code mpi.jar} outside the clock, and turns its checked exception into ours. */
final class JarCalls {
    private JarCalls() {}

    interface Call<T> {
        T get() throws MPIException;
    }

    interface Action {
        void run() throws MPIException;
    }

    interface InfoCall<T> {
        T get(Info info) throws MPIException;
    }

    static <T> T get(String function, Call<T> call) {
        try {
            return call.get();
        } catch (MPIException e) {
            throw failure(function, e);
        }
    }

    static void run(String function, Action action) {
        try {
            action.run();
        } catch (MPIException e) {
            throw failure(function, e);
        }
    }

    /** Lends an {@code MPI_Info} with these hints to a call. */
    static <T> T withInfo(String function, Map<String, String> hints, InfoCall<T> call) {
        if (hints.isEmpty()) {
            return get(function, () -> call.get(MPI.INFO_NULL));
        }
        Info info = get("MPI_Info_create", Info::new);
        try {
            hints.forEach((key, value) -> run("MPI_Info_set", () -> info.set(key, value)));
            return get(function, () -> call.get(info));
        } finally {
            run("MPI_Info_free", info::free);
        }
    }

    static MpiException failure(String function, MPIException e) {
        return new MpiException(function + " failed: " + e.getMessage(), e);
    }

    /** Narrows a number of bytes to the {@code int} that the jar takes. */
    static int narrow(long bytes) {
        if (bytes != (int) bytes) {
            throw new IllegalArgumentException(
                    "mpi.jar can't express " + bytes + " bytes; its limit is " + Integer.MAX_VALUE + ". Use ffm.");
        }
        return (int) bytes;
    }
}
