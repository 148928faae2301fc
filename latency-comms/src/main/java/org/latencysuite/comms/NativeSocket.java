package org.latencysuite.comms;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A TCP socket made with libc, since {@code MPI_Comm_join} needs the file descriptor that Java's sockets hide. */
@SuppressWarnings("restricted")
record NativeSocket(int descriptor) implements AutoCloseable {
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final int AF_INET = 2;
    private static final int AF_INET6 = MAC ? 30 : 10;
    private static final int SOCK_STREAM = 1;
    private static final int SOL_SOCKET = MAC ? 0xffff : 1;
    private static final int SO_REUSEADDR = MAC ? 4 : 2;
    private static final int EINTR = 4;
    private static final int LONGEST_ADDRESS = 28;
    private static final ValueLayout.OfShort PORT = JAVA_SHORT.withOrder(ByteOrder.BIG_ENDIAN);

    static NativeSocket listen(InetAddress host, int port) throws IOException {
        NativeSocket socket = create(host);
        try (Arena arena = Arena.ofConfined()) {
            call("setsockopt", socket.descriptor, SOL_SOCKET, SO_REUSEADDR, arena.allocateFrom(JAVA_INT, 1), 4);
            socket.callWithAddress("bind", host, port);
            call("listen", socket.descriptor, 1);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    static NativeSocket connect(InetAddress host, int port) throws IOException {
        NativeSocket socket = create(host);
        try {
            socket.callWithAddress("connect", host, port);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    NativeSocket accept() throws IOException {
        return new NativeSocket(call("accept", descriptor, MemorySegment.NULL, MemorySegment.NULL));
    }

    int port() throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment address = arena.allocate(LONGEST_ADDRESS, Long.BYTES);
            call("getsockname", descriptor, address, arena.allocateFrom(JAVA_INT, LONGEST_ADDRESS));
            return Short.toUnsignedInt(address.get(PORT, 2));
        }
    }

    @Override
    public void close() throws IOException {
        call("close", descriptor);
    }

    private static NativeSocket create(InetAddress host) throws IOException {
        return new NativeSocket(call("socket", family(host), SOCK_STREAM, 0));
    }

    private static int family(InetAddress host) {
        return host.getAddress().length == 4 ? AF_INET : AF_INET6;
    }

    /** Builds a {@code sockaddr_in} or {@code sockaddr_in6}. On macOS their first byte is the length. */
    private void callWithAddress(String function, InetAddress host, int port) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            boolean four = family(host) == AF_INET;
            int length = four ? 16 : LONGEST_ADDRESS;
            MemorySegment address = arena.allocate(length, Long.BYTES);
            address.set(JAVA_SHORT, 0, (short) (MAC ? length | (family(host) << 8) : family(host)));
            address.set(PORT, 2, (short) port);
            address.asSlice(four ? 4 : 8).copyFrom(MemorySegment.ofArray(host.getAddress()));
            call(function, descriptor, address, length);
        }
    }

    /** Calls a function of ints and pointers that returns -1 and sets {@code errno} when it fails. */
    private static int call(String function, Object... arguments) throws IOException {
        MemoryLayout[] layouts = Arrays.stream(arguments)
                .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
                .toArray(MemoryLayout[]::new);
        MemoryLayout stateLayout = Linker.Option.captureStateLayout();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment state = arena.allocate(stateLayout);
            MethodHandle handle = link(
                            function, FunctionDescriptor.of(JAVA_INT, layouts), Linker.Option.captureCallState("errno"))
                    .bindTo(state);
            while (true) {
                int result = (int) invoke(handle, arguments);
                int errno = state.get(JAVA_INT, stateLayout.byteOffset(MemoryLayout.PathElement.groupElement("errno")));
                if (result >= 0) {
                    return result;
                }
                if (errno != EINTR) {
                    var reason =
                            (MemorySegment) invoke(link("strerror", FunctionDescriptor.of(ADDRESS, JAVA_INT)), errno);
                    throw new IOException(
                            function + ": " + reason.reinterpret(Long.MAX_VALUE).getString(0));
                }
            }
        }
    }

    private static MethodHandle link(String function, FunctionDescriptor descriptor, Linker.Option... options) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(function), descriptor, options);
    }

    private static Object invoke(MethodHandle handle, Object... arguments) {
        try {
            return handle.invokeWithArguments(arguments);
        } catch (Throwable t) {
            throw new IllegalStateException(t);
        }
    }
}
