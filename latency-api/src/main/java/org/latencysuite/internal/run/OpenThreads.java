package org.latencysuite.internal.run;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.memory.BufferPool;
import org.latencysuite.internal.memory.PlacedMessage;
import org.latencysuite.internal.memory.Storage;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.sampling.Batch;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.ThreadedBatch;
import org.latencysuite.internal.sampling.Workers;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.ThreadLevel;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A two-sided primitive that is open on several threads of each rank of a pair. Each has its own messages. */
final class OpenThreads implements OpenPrimitive {
    /** How many tags each of the threads on one communicator has. */
    private static final int TAGS = 16;

    private final Crew crew;
    private final Rig rig;
    private final Workers workers;
    private final TransferPrimitive primitive;
    private final Storage storage;
    private final List<Transfer> transfers = new ArrayList<>();

    OpenThreads(Crew crew, Rig rig, Plan plan, BufferPool pool, Workers workers, Consumer<Runnable> frees) {
        Agreement all = crew.agreement();
        Specification specification = plan.specification();
        all.unsupportedIf(
                crew.mpi().threadLevel() == ThreadLevel.MULTIPLE
                        ? Optional.empty()
                        : Optional.of(
                                "threads need MPI_THREAD_MULTIPLE. Start MPI with Mpi.start(ThreadLevel.MULTIPLE), or MpiProgram.threads."));
        this.crew = crew;
        this.rig = rig;
        this.workers = workers;
        this.primitive = specification.primitive();
        this.storage = all.get(() -> new Storage(pool, plan, crew.groupComm(), crew.first()));
        boolean shared = !specification.get(Facts.COMM_PER_THREAD);
        List<ThreadChannel> channels = new ArrayList<>();
        for (int thread = 0; thread < specification.threads(); thread++) {
            boolean reuses = shared && thread > 0;
            Comm comm = reuses
                    ? channels.getFirst().comm()
                    : all.collectively(() -> crew.dataComm().dup(specification.hints()));
            if (!reuses) {
                frees.accept(comm::close);
            }
            ThreadChannel channel = new ThreadChannel(
                    new OpenChannel(crew, comm, plan.received().datatype(), storage, specification.hints()),
                    shared ? thread * TAGS : 0);
            channels.add(channel);
            transfers.add(all.collectively(() -> specification.primitive().open(channel)));
            frees.accept(transfers.getLast()::close);
        }
        storage.touchIfRotating();
        at(0).prepare().free().run();
        all.unsupportedIf(
                !shared || channels.getLast().wasAskedForTag
                        ? Optional.empty()
                        : Optional.of(
                                "its threads would take one another's messages. Have the primitive use Channel.tag, or give each thread a communicator (--comm-per-thread)."));
    }

    @Override
    public boolean hasZeroByteLatency() {
        return true;
    }

    @Override
    public AtSize at(long count) {
        return new AtSize() {
            @Override
            public Prepared prepare() {
                PlacedMessage message = crew.agreement().get(() -> storage.next(count));
                List<Round> rounds = new ArrayList<>();
                for (Transfer transfer : transfers) {
                    Message share = new Share(message, rounds.size() * primitive.window(), primitive.window());
                    rounds.add(crew.agreement().collectively(() -> transfer.prepare(share)));
                }
                return new Prepared(batchOf(rounds), rounds.getFirst().verification(message), message::rewrite, () -> {
                    rounds.forEach(Round::close);
                    message.free();
                });
            }

            @Override
            public Batch batchOf(Round other) {
                return batchOf(List.of(other));
            }

            private Batch batchOf(List<Round> rounds) {
                return new ThreadedBatch(
                        rig, crew.group(), workers, primitive.pattern().isDuplex(), rounds);
            }

            @Override
            public boolean moves() {
                return storage.moves();
            }

            @Override
            public long roundsToTouchAllPages() {
                return storage.roundsToTouchAllPages(count);
            }
        };
    }

    /** One thread's parts of a message. */
    private record Share(Message all, int from, int parts) implements Message {
        @Override
        public Part[] outgoing() {
            return Arrays.copyOfRange(all.outgoing(), from, from + parts);
        }

        @Override
        public Part[] incoming() {
            return Arrays.copyOfRange(all.incoming(), from, from + parts);
        }

        @Override
        public MemorySegment sendMemory() {
            return all.sendMemory();
        }

        @Override
        public MemorySegment receiveMemory() {
            return all.receiveMemory();
        }

        @Override
        public long bytes() {
            return all.bytes();
        }
    }

    /** A channel with its own tags, and nothing to make a window of. */
    private static final class ThreadChannel implements Channel {
        private final Channel real;
        private final int tag;
        private boolean wasAskedForTag;

        ThreadChannel(Channel real, int tag) {
            this.real = real;
            this.tag = tag;
        }

        @Override
        public int tag() {
            wasAskedForTag = true;
            return tag;
        }

        @Override
        public Comm comm() {
            return real.comm();
        }

        @Override
        public int partner() {
            return real.partner();
        }

        @Override
        public boolean first() {
            return real.first();
        }

        @Override
        public Datatype datatype() {
            return real.datatype();
        }

        @Override
        public Map<String, String> hints() {
            return real.hints();
        }

        @Override
        public MemorySegment sendBuffer() {
            throw twoSidedOnly();
        }

        @Override
        public MemorySegment receiveBuffer() {
            throw twoSidedOnly();
        }

        @Override
        public Comm pair() {
            throw twoSidedOnly();
        }

        private static RuntimeException twoSidedOnly() {
            return new UnsupportedOperationException("threads are for two-sided primitives.");
        }
    }
}
