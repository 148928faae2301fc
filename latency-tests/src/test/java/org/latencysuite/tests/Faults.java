package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.spi.Verification;
import org.latencysuite.transfers.Transfers;

/**
 * Building blocks that go wrong on purpose. As a plug-in, they are {@code faulty:KIND:BYTES:RANK}, {@code throwing} and
 * {@code last_two}.
 */
public final class Faults implements Catalog.Source {
    /** What {@link Kind#DELAY} adds to each round. */
    public static final int DELAY_MICROSECONDS = 20;

    /** The folder that {@link Kind#DEADLOCK} makes just before it hangs. */
    static final String STUCK = "stuck";

    enum Kind {
        NONE,
        DELAY,
        /** The delay, during 20 ms of every 100. */
        BURST,
        CRAWL,
        CORRUPT,
        GAP,
        SKIP,
        THROW,
        DEADLOCK,
        DIE,
        LEAK,
        REFUSE
    }

    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(new Faulty(Transfers.sendRecv(), Kind.NONE, 0, 0), new Throwing(), new LastTwo());
    }

    /** Another primitive, with a fault from some size on, on one rank of the world or with -1 on all. */
    static final class Faulty extends PrimitiveDecorator {
        private final Kind kind;
        private final long fromBytes;
        private final int rank;

        Faulty(TransferPrimitive real, Kind kind, long fromBytes, int rank) {
            super(real);
            this.kind = kind;
            this.fromBytes = fromBytes;
            this.rank = rank;
        }

        @Override
        public String name() {
            return "faulty";
        }

        @Override
        public TransferPrimitive withArguments(List<String> words) {
            return new Faulty(
                    Transfers.sendRecv(),
                    Kind.valueOf(words.get(0)),
                    Long.parseLong(words.get(1)),
                    Integer.parseInt(words.get(2)));
        }

        @Override
        public Transfer open(Channel channel) {
            if (kind == Kind.LEAK || kind == Kind.REFUSE) {
                channel.datatype().contiguous(kind == Kind.LEAK ? 2 : -1);
            }
            return super.open(channel);
        }

        @Override
        protected Round decorate(Round round, Message message, Channel channel) {
            boolean here = rank < 0 || rank == channel.comm().mpi().world().rank();

            return new Spoilt(round, here && message.bytes() >= fromBytes ? kind : Kind.NONE, message, channel);
        }
    }

    private record Spoilt(Round real, Kind kind, Message message, Channel channel) implements Round {
        @Override
        public void start() {
            switch (kind) {
                case DELAY, BURST -> {
                    boolean now = kind == Kind.DELAY || Math.floorMod(System.nanoTime(), 100_000_000) < 20_000_000;
                    long until = System.nanoTime() + (now ? 1000L * DELAY_MICROSECONDS : 0);
                    while (System.nanoTime() < until) {
                        // Spins, since a sleep would be longer than asked.
                    }
                }
                case CRAWL -> LockSupport.parkNanos(1_000_000);
                case THROW -> throw new IllegalStateException("it broke");
                case DEADLOCK -> {
                    new File(STUCK).mkdir();
                    channel.comm().recv(message.incoming()[0], channel.partner(), 99);
                }
                case DIE -> kill();
                default -> {}
            }
            if (kind != Kind.SKIP) {
                real.start();
            }
        }

        @Override
        public void finish() {
            if (kind != Kind.SKIP) {
                real.finish();
            }
        }

        @Override
        public void beginBatch() {
            real.beginBatch();
        }

        @Override
        public void endBatch() {
            real.endBatch();
            if (kind == Kind.CORRUPT || kind == Kind.GAP) {
                Datatype.Shape shape = channel.datatype().shape();
                // The first byte of the last element, or the first after a block of a type that starts with one.
                long at = kind == Kind.CORRUPT
                        ? (message.bytes() / shape.size() - 1) * shape.extent()
                        : fromFirstGap(shape);
                MemorySegment memory = message.receiveMemory();
                memory.set(JAVA_BYTE, at, (byte) (memory.get(JAVA_BYTE, at) ^ 16));
            }
        }

        @Override
        public Verification verification(Verification standard) {
            return real.verification(standard);
        }

        @Override
        public void close() {
            real.close();
        }

        /** Where the first gap of twovecint_twointgap, 92elements and hpl_types:4:8:2 lies. */
        private static long fromFirstGap(Datatype.Shape shape) {
            return Map.of(8L, 8L, 11_956L, 11_508L, 256L, 64L).get(shape.size());
        }

        private static void kill() {
            try {
                new ProcessBuilder(
                                "sh",
                                "-c",
                                "kill -KILL " + ProcessHandle.current().pid())
                        .start()
                        .waitFor();
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Leaves out rank 0. */
    static final class LastTwo implements CommunicatorFactory {
        @Override
        public String name() {
            return "last_two";
        }

        @Override
        public Link open(Mpi mpi) {
            return Link.between(mpi.world(), mpi.world().size() - 2, mpi.world().size() - 1);
        }
    }

    /** Fails at the first row of a kilobyte or more. */
    static final class Throwing implements ResultSink, ResultSink.Output {
        @Override
        public String name() {
            return "throwing";
        }

        @Override
        public Output open(Mpi mpi) {
            return this;
        }

        @Override
        public void begin(Description description) {}

        @Override
        public void row(Row row) throws IOException {
            if (row.bytes() >= 1024) {
                throw new IOException("the database is gone");
            }
        }

        @Override
        public void end(Outcome outcome) {}
    }
}
