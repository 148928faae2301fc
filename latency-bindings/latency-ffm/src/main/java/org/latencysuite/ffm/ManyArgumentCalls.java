package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Collections;

/**
 * The calls of more than eight arguments that {@link Native} can't make: some platforms pack the rest on the stack by
 * their true sizes. Each is linked on first use.
 */
final class ManyArgumentCalls {
    private static final ValueLayout HANDLE = Calls.ABI.handle();

    private ManyArgumentCalls() {}

    static void sendrecv(FfmPart out, long to, FfmPart in, long from, long tag, long comm, long status) {
        try {
            long result = (long) Sendrecv.CALL.invokeExact(
                    out.address(),
                    (long) out.count(),
                    out.type(),
                    to,
                    tag,
                    in.address(),
                    (long) in.count(),
                    in.type(),
                    from,
                    tag,
                    comm,
                    status);
            Calls.check("MPI_Sendrecv", result);
        } catch (Throwable t) {
            throw Native.unchecked(t);
        }
    }

    static void accumulate(FfmPart origin, long rank, FfmPart target, long operation, long window) {
        try {
            long result = (long) Accumulate.CALL.invokeExact(
                    origin.address(),
                    (long) origin.count(),
                    origin.type(),
                    rank,
                    target.displacement(),
                    (long) target.count(),
                    target.type(),
                    operation,
                    window);
            Calls.check("MPI_Accumulate", result);
        } catch (Throwable t) {
            throw Native.unchecked(t);
        }
    }

    static void getAccumulate(FfmPart origin, FfmPart into, long rank, FfmPart target, long operation, long window) {
        try {
            long result = (long) GetAccumulate.CALL.invokeExact(
                    origin.address(),
                    (long) origin.count(),
                    origin.type(),
                    into.address(),
                    (long) into.count(),
                    into.type(),
                    rank,
                    target.displacement(),
                    (long) target.count(),
                    target.type(),
                    operation,
                    window);
            Calls.check("MPI_Get_accumulate", result);
        } catch (Throwable t) {
            throw Native.unchecked(t);
        }
    }

    /** Calls {@code MPI_Alltoallv_init}, under the name that this MPI has for it. */
    static void alltoallvInit(String function, long[] arguments) {
        MethodHandle call = link(
                function, JAVA_LONG, JAVA_LONG, JAVA_LONG, HANDLE, JAVA_LONG, JAVA_LONG, JAVA_LONG, HANDLE, HANDLE,
                HANDLE, JAVA_LONG);
        try {
            Calls.check(function, (long)
                    call.invokeWithArguments(Arrays.stream(arguments).boxed().toList()));
        } catch (Throwable t) {
            throw Native.unchecked(t);
        }
    }

    /** Calls {@code MPI_T_cvar_get_info} without asking for the description. Returns whether it succeeded. */
    static boolean controlVariableInfo(
            long index, long name, long nameLength, long datatype, long binding, long unused) {
        try {
            return (long) ControlVariableInfo.CALL.invokeExact(
                            index, name, nameLength, unused, datatype, unused, 0L, unused, binding, unused)
                    == 0;
        } catch (Throwable t) {
            throw Native.unchecked(t);
        }
    }

    /** Returns a handle that takes and returns only {@code long}s, whatever the ABI's handles are. */
    @SuppressWarnings("restricted")
    private static MethodHandle link(String function, MemoryLayout... parameters) {
        MethodHandle exact = Linker.nativeLinker()
                .downcallHandle(Calls.symbol(function), FunctionDescriptor.of(JAVA_INT, parameters));
        return MethodHandles.explicitCastArguments(
                exact, MethodType.methodType(long.class, Collections.nCopies(parameters.length, long.class)));
    }

    private static final class Sendrecv {
        static final MethodHandle CALL = link(
                "MPI_Sendrecv",
                JAVA_LONG,
                JAVA_INT,
                HANDLE,
                JAVA_INT,
                JAVA_INT,
                JAVA_LONG,
                JAVA_INT,
                HANDLE,
                JAVA_INT,
                JAVA_INT,
                HANDLE,
                JAVA_LONG);
    }

    private static final class Accumulate {
        static final MethodHandle CALL = link(
                "MPI_Accumulate", JAVA_LONG, JAVA_INT, HANDLE, JAVA_INT, JAVA_LONG, JAVA_INT, HANDLE, HANDLE, HANDLE);
    }

    private static final class ControlVariableInfo {
        static final MethodHandle CALL = link(
                "MPI_T_cvar_get_info",
                JAVA_INT,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG,
                JAVA_LONG);
    }

    private static final class GetAccumulate {
        static final MethodHandle CALL = link(
                "MPI_Get_accumulate",
                JAVA_LONG,
                JAVA_INT,
                HANDLE,
                JAVA_LONG,
                JAVA_INT,
                HANDLE,
                JAVA_INT,
                JAVA_LONG,
                JAVA_INT,
                HANDLE,
                HANDLE,
                HANDLE);
    }
}
