package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.OptionalLong;

/** Asks Linux what this process's TCP sockets have sent. */
final class TcpCounters {
    private static final int IPPROTO_TCP = 6;
    private static final int TCP_INFO = 11;
    /** The offset of {@code tcpi_segs_out} in {@code struct tcp_info}. */
    private static final int SEGMENTS_OUT = 136;

    private TcpCounters() {}

    static OptionalLong segmentsSent() {
        String[] descriptors = Path.of("/proc/self/fd").toFile().list();
        if (descriptors == null) {
            return OptionalLong.empty();
        }
        MemorySegment getsockopt = Native.libc("getsockopt");
        long total = 0;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(SEGMENTS_OUT + Integer.BYTES, Long.BYTES);
            MemorySegment length = arena.allocate(JAVA_INT);
            for (String descriptor : descriptors) {
                length.set(JAVA_INT, 0, (int) info.byteSize());
                long socket = Long.parseLong(descriptor);
                if ((int) Native.callWith(getsockopt, socket, IPPROTO_TCP, TCP_INFO, info.address(), length.address())
                        == 0) {
                    total += Integer.toUnsignedLong(info.get(JAVA_INT, SEGMENTS_OUT));
                }
            }
        }
        return OptionalLong.of(total);
    }
}
