package org.latencysuite.transfers;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A ping-pong of {@code MPI_Bsend} and {@code MPI_Recv}. */
record BufferedSend() implements TransferPrimitive {
    /** Several times any MPI's {@code MPI_BSEND_OVERHEAD}. */
    private static final long OVERHEAD = 1024;

    @Override
    public String name() {
        return "bsend_recv";
    }

    @Override
    public String summary() {
        return "Bsend, Recv";
    }

    @Override
    public Pattern pattern() {
        return Pattern.PING_PONG;
    }

    /** A process has only one buffer. */
    @Override
    public boolean allowsThreads() {
        return false;
    }

    @Override
    public Transfer open(Channel channel) {
        return new Transfer() {
            private Arena arena = Arena.ofConfined();
            private MemorySegment buffer = MemorySegment.NULL;

            @Override
            public Round prepare(Message message) {
                // MPI may still hold the last message's room when the next is sent.
                long bytes = 2 * (message.bytes() + OVERHEAD * (message.outgoing().length + 8));
                if (bytes > Integer.MAX_VALUE) {
                    throw new UnsupportedOperationException(
                            "MPI's buffer for buffered sends holds two messages of under 1 GiB. Take smaller sizes.");
                }
                if (bytes > buffer.byteSize()) {
                    arena.close();
                    arena = Arena.ofConfined();
                    buffer = arena.allocate(bytes, 4096);
                }
                return new BsendRecv(
                        channel.comm().mpi(), buffer.asSlice(0, bytes), new TwoSidedCalls(channel, message));
            }

            @Override
            public void close() {
                arena.close();
            }
        };
    }

    /** The buffer is attached only during a batch, so that variants can take turns. */
    private record BsendRecv(Mpi mpi, MemorySegment buffer, TwoSidedCalls calls) implements Round {
        @Override
        public void beginBatch() {
            mpi.attachBuffer(buffer);
        }

        @Override
        public void start() {
            if (calls.first()) {
                calls.bsend();
            } else {
                calls.recv();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.recv();
            } else {
                calls.bsend();
            }
        }

        @Override
        public void endBatch() {
            mpi.detachBuffer();
        }
    }
}
