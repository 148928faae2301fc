package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import org.latencysuite.ffm.FfmBinding;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/**
 * The least that Java can do for a stream on Open MPI: exact handles, arguments in local variables, and no check of any
 * result. Beside C, it shows the floor.
 */
record BareStream(String name) implements TransferPrimitive {
    private static final int WINDOW = 64;
    private static final long REQUESTS =
            Arena.global().allocate(JAVA_LONG, 2 * WINDOW).address();
    private static final MemoryLayout[] TRANSFER = {
        JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG
    };
    private static final MethodHandle ISEND = link("MPI_Isend", TRANSFER);
    private static final MethodHandle IRECV = link("MPI_Irecv", TRANSFER);
    private static final MethodHandle WAITALL = link("MPI_Waitall", JAVA_INT, JAVA_LONG, JAVA_LONG);

    private static MethodHandle link(String function, MemoryLayout... parameters) {
        return Linker.nativeLinker()
                .downcallHandle(
                        SymbolLookup.libraryLookup(FfmBinding.libraryFile(), Arena.global())
                                .findOrThrow(function),
                        FunctionDescriptor.ofVoid(parameters));
    }

    @Override
    public Pattern pattern() {
        return name.endsWith("_duplex") ? Pattern.STREAM_DUPLEX : Pattern.STREAM;
    }

    @Override
    public int window() {
        return WINDOW;
    }

    @Override
    public boolean receives(boolean first) {
        return pattern().isDuplex() || !first;
    }

    @Override
    public Transfer open(Channel channel) {
        return message -> {
            Part[] out = message.outgoing();
            return new Calls(
                    channel,
                    pattern().isDuplex(),
                    channel.comm().mpi().part(out[0].memory(), 0, 0, out[0].datatype()),
                    address(out[0]),
                    address(message.incoming()[0]),
                    address(out[1]) - address(out[0]),
                    out[0].count(),
                    out[0].datatype().handle(),
                    channel.partner(),
                    channel.comm().handle(),
                    channel.first());
        };
    }

    private static long address(Part part) {
        return part.memory().address() + part.displacement();
    }

    private record Calls(
            Channel channel,
            boolean duplex,
            Part nothing,
            long out,
            long in,
            long stride,
            int count,
            long type,
            int partner,
            long comm,
            boolean first)
            implements Round {
        @Override
        public void start() {
            try {
                window(out, in, stride, count, type, partner, comm);
            } catch (Throwable t) {
                throw new IllegalStateException(t);
            }
        }

        private void window(long out, long in, long stride, int count, long type, int partner, long comm)
                throws Throwable {
            long request = REQUESTS;
            if (duplex || !first) {
                for (int i = 0; i < WINDOW; i++, request += Long.BYTES) {
                    IRECV.invokeExact(in + i * stride, count, type, partner, 0, comm, request);
                }
            }
            if (duplex || first) {
                for (int i = 0; i < WINDOW; i++, request += Long.BYTES) {
                    ISEND.invokeExact(out + i * stride, count, type, partner, 0, comm, request);
                }
            }
            WAITALL.invokeExact(duplex ? 2 * WINDOW : WINDOW, REQUESTS, 0L);
        }

        @Override
        public void finish() {
            if (!duplex && first) {
                channel.comm().recv(nothing, partner, 0);
            } else if (!duplex) {
                channel.comm().send(nothing, partner, 0);
            }
        }
    }
}
