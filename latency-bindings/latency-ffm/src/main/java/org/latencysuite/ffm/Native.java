package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Calls C functions. One method handle serves every function of up to seven integer or pointer arguments: in each
 * 64-bit calling convention that Java supports, those take one register or stack slot apiece, and the caller clears up
 * any that weren't needed. Linking a handle takes milliseconds and each has to be compiled, so sharing one shortens
 * both start-up and warm-up. An eighth argument would cost every call a nanosecond, so it has a handle of its own.
 */
@SuppressWarnings("restricted")
final class Native {
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    static final int MOST_ARGUMENTS = 14;

    /**
     * Whether the arguments after the eighth lie on the stack by their true sizes, so that two ints would share a slot.
     */
    static final boolean PACKS_ARGUMENTS = MAC && System.getProperty("os.arch").equals("aarch64");

    private static final MethodHandle CALL = link(7);

    private static final SymbolLookup LIBC = Linker.nativeLinker().defaultLookup();
    private static final MemorySegment DLSYM = LIBC.findOrThrow("dlsym");
    private static final MemorySegment DLERROR = LIBC.findOrThrow("dlerror");
    private static final MemorySegment STRLEN = LIBC.findOrThrow("strlen");
    private static final MemorySegment ALL_MEMORY = memory(0, Long.MAX_VALUE);
    private static final long RTLD_LAZY = 1;
    private static final long RTLD_GLOBAL = MAC ? 0x8 : 0x100;
    private static final long RTLD_DEFAULT = MAC ? -2 : 0;

    private Native() {}

    /** Of a function that returns an {@code int}, only the low half of the result means anything. */
    static long call(MemorySegment function, long a, long b, long c, long d, long e, long f, long g) {
        try {
            return (long) CALL.invokeExact(function, a, b, c, d, e, f, g);
        } catch (Throwable t) {
            throw unchecked(t);
        }
    }

    static long call8(MemorySegment function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) Eight.CALL.invokeExact(function, a, b, c, d, e, f, g, h);
        } catch (Throwable t) {
            throw unchecked(t);
        }
    }

    /** It reads {@link #MOST_ARGUMENTS} of them, and any that are missing as zeros. */
    static long callWide(MemorySegment function, long[] a) {
        try {
            return (long) Wide.CALL.invokeExact(
                    function, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], at(a, 9), at(a, 10), at(a, 11),
                    at(a, 12), at(a, 13));
        } catch (Throwable t) {
            throw unchecked(t);
        }
    }

    static long callWith(MemorySegment function, long... a) {
        if (a.length > 8) {
            return callWide(function, a);
        }
        return a.length == 8
                ? call8(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7])
                : call(function, at(a, 0), at(a, 1), at(a, 2), at(a, 3), at(a, 4), at(a, 5), at(a, 6));
    }

    private static long at(long[] arguments, int index) {
        return index < arguments.length ? arguments[index] : 0;
    }

    /** Loads a library for all to see, as MPI's own plug-ins need. Returns the loader's reason if it can't. */
    static Optional<String> load(String library) {
        try (Arena arena = Arena.ofConfined()) {
            long name = arena.allocateFrom(library).address();
            if (callWith(LIBC.findOrThrow("dlopen"), name, RTLD_LAZY | RTLD_GLOBAL) != 0) {
                return Optional.empty();
            }
            long reason = callWith(DLERROR);
            return Optional.of(reason == 0 ? library + ": can't be loaded" : string(reason));
        }
    }

    /** Looks in the whole process and not in one library, so that a profiler in {@code LD_PRELOAD} comes first. */
    static long find(String symbol) {
        try (Arena arena = Arena.ofConfined()) {
            return callWith(DLSYM, RTLD_DEFAULT, arena.allocateFrom(symbol).address());
        }
    }

    /** Returns the loaded file that an address lies in, if it lies in one. */
    static Optional<String> fileOf(long address) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(JAVA_LONG, 4);
            return (int) callWith(LIBC.findOrThrow("dladdr"), address, info.address()) == 0
                    ? Optional.empty()
                    : Optional.of(string(info.get(JAVA_LONG, 0)));
        }
    }

    /** Returns the C library's environment as it is now. Java's own view is a copy from earlier. */
    static Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        long environ = find("environ");
        for (long entry = environ == 0 ? 0 : pointerAt(environ);
                entry != 0 && pointerAt(entry) != 0;
                entry += Long.BYTES) {
            String[] nameAndValue = string(pointerAt(entry)).split("=", 2);
            variables.putIfAbsent(nameAndValue[0], nameAndValue[nameAndValue.length - 1]);
        }
        return variables;
    }

    static void setIfUnset(String variable, String value) {
        try (Arena arena = Arena.ofConfined()) {
            long name = arena.allocateFrom(variable).address();
            callWith(LIBC.findOrThrow("setenv"), name, arena.allocateFrom(value).address(), 0);
        }
    }

    static MemorySegment libc(String function) {
        return LIBC.findOrThrow(function);
    }

    static MemorySegment memory(long address, long bytes) {
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }

    static RuntimeException unchecked(Throwable t) {
        if (t instanceof Error error) {
            throw error;
        }
        return t instanceof RuntimeException e ? e : new IllegalStateException(t);
    }

    static long pointerAt(long address) {
        return ALL_MEMORY.get(JAVA_LONG, address);
    }

    /** Reads a C string. Until it is compiled, {@link MemorySegment#getString} takes several times as long. */
    static String string(long address) {
        byte[] bytes = new byte[(int) call(STRLEN, address, 0, 0, 0, 0, 0, 0)];
        MemorySegment.copy(ALL_MEMORY, JAVA_BYTE, address, bytes, 0, bytes.length);
        return new String(bytes, UTF_8);
    }

    private static MethodHandle link(int arguments) {
        MemoryLayout[] layouts = new MemoryLayout[arguments];
        Arrays.fill(layouts, JAVA_LONG);
        return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(JAVA_LONG, layouts));
    }

    /** Linked on first use. */
    private static final class Eight {
        static final MethodHandle CALL = link(8);
    }

    private static final class Wide {
        static final MethodHandle CALL = link(MOST_ARGUMENTS);
    }
}
