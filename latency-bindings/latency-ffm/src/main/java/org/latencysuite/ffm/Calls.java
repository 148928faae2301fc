package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongUnaryOperator;
import org.latencysuite.mpi.MpiException;

/** Calls MPI by a function's name, for everything outside the clock. Handles and pointers travel as {@code long}. */
final class Calls {
    /** Room for any string that MPI writes; the longest is MPICH's library version. */
    static final int LONGEST_STRING = 8192;

    static final Abi ABI = Library.get().abi();

    private static final Map<String, MemorySegment> SYMBOLS = new ConcurrentHashMap<>();

    private Calls() {}

    static MemorySegment symbol(String name) {
        MemorySegment symbol = SYMBOLS.get(name);
        if (symbol == null) {
            symbol = MemorySegment.ofAddress(Native.find(name));
            if (symbol.address() == 0) {
                throw new MpiException(
                        Library.get().file() + " has no " + name + ". It must implement MPI 3 or later.");
            }
            SYMBOLS.put(name, symbol);
        }
        return symbol;
    }

    static void call(String function, long... arguments) {
        check(function, Native.callWith(symbol(function), arguments));
    }

    /** Calls a function whose last argument, left out here, receives an {@code int}. */
    static int intResult(String function, long... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            return into(arena, function, arguments).get(JAVA_INT, 0);
        }
    }

    /** Calls a function whose last argument, left out here, receives a pointer or a 64-bit number. */
    static long longResult(String function, long... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            return into(arena, function, arguments).get(JAVA_LONG, 0);
        }
    }

    /** Calls a function whose last argument, left out here, receives a handle. */
    static long handleResult(String function, long... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            return ABI.read(into(arena, function, arguments));
        }
    }

    /** Calls a function that writes a string and its length. */
    static String stringResult(String function) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment text = arena.allocate(LONGEST_STRING);
            intResult(function, text.address());
            return text.getString(0);
        }
    }

    /** Calls a function that takes the address of a handle, such as a free. */
    static void onHandle(String function, long handle) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment cell = arena.allocate(JAVA_LONG);
            ABI.write(cell, 0, handle);
            call(function, cell.address());
        }
    }

    /** Lends an {@code MPI_Info} with these hints to a call. */
    static long withInfo(Map<String, String> hints, LongUnaryOperator call) {
        if (hints.isEmpty()) {
            return call.applyAsLong(Constant.MPI_INFO_NULL.value());
        }
        long info = handleResult("MPI_Info_create");
        try (Arena arena = Arena.ofConfined()) {
            hints.forEach((key, value) -> call(
                    "MPI_Info_set",
                    info,
                    arena.allocateFrom(key).address(),
                    arena.allocateFrom(value).address()));
            return call.applyAsLong(info);
        } finally {
            onHandle("MPI_Info_free", info);
        }
    }

    static void check(String function, long result) {
        if ((int) result != 0) {
            throw failure(function, (int) result);
        }
    }

    private static MpiException failure(String function, int code) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment text = arena.allocate(LONGEST_STRING);
            long length = arena.allocate(JAVA_INT).address();
            Native.callWith(symbol("MPI_Error_string"), code, text.address(), length);
            return new MpiException(
                    function + " failed: " + text.getString(0).strip().replaceAll("\\s+", " "));
        }
    }

    private static MemorySegment into(Arena arena, String function, long[] arguments) {
        MemorySegment result = arena.allocate(JAVA_LONG);
        long[] all = Arrays.copyOf(arguments, arguments.length + 1);
        all[arguments.length] = result.address();
        call(function, all);
        return result;
    }
}
