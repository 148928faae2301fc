package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;

/** The loops of {@code loops.c}, called once for each batch. */
final class CLoops implements Reference {
    private static final SymbolLookup LIBRARY =
            SymbolLookup.libraryLookup(Path.of(System.getProperty("loops")), Arena.global());
    private static final MethodHandle TIME = link("loops_time", FunctionDescriptor.of(JAVA_LONG, ADDRESS, JAVA_INT));

    private final Arena arena = Arena.ofConfined();
    private final MemorySegment name;

    CLoops(String primitive, Channel channel) {
        name = arena.allocateFrom(primitive);
        call(
                "loops_open",
                channel.comm().handle(),
                channel.first() ? 1 : 0,
                channel.partner(),
                channel.sendBuffer(),
                channel.receiveBuffer());
        Reference.exposed(primitive, channel)
                .ifPresent(memory -> call("loops_window", channel.pair().handle(), memory, memory.byteSize()));
    }

    @Override
    public void prepare(Message message) {
        Part[] parts = message.outgoing();
        call(
                "loops_message",
                parts.length,
                arena.allocateFrom(
                        JAVA_LONG,
                        Arrays.stream(parts).mapToLong(Part::displacement).toArray()),
                arena.allocateFrom(
                        JAVA_INT, Arrays.stream(parts).mapToInt(Part::count).toArray()),
                parts[0].datatype().handle());
    }

    @Override
    public long time(int rounds) {
        try {
            return (long) TIME.invokeExact(name, rounds);
        } catch (Throwable t) {
            throw new IllegalStateException(t);
        }
    }

    @Override
    public void close() {
        call("loops_close");
        arena.close();
    }

    private static void call(String function, Object... arguments) {
        MemoryLayout[] layouts = Arrays.stream(arguments)
                .map(argument ->
                        argument instanceof Integer ? JAVA_INT : argument instanceof Long ? JAVA_LONG : ADDRESS)
                .toArray(MemoryLayout[]::new);
        try {
            link(function, FunctionDescriptor.ofVoid(layouts)).invokeWithArguments(arguments);
        } catch (Throwable t) {
            throw new IllegalStateException(t);
        }
    }

    static MethodHandle link(String function, FunctionDescriptor descriptor) {
        return Linker.nativeLinker().downcallHandle(LIBRARY.findOrThrow(function), descriptor);
    }
}
