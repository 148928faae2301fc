package org.latencysuite.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.latencysuite.internal.memory.BufferPool;
import org.latencysuite.internal.memory.PackingSteps;
import org.latencysuite.internal.memory.PlacedMessage;
import org.latencysuite.internal.memory.Storage;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.sampling.Batch;
import org.latencysuite.internal.sampling.PairBatch;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.Workers;
import org.latencysuite.internal.system.AvailableMemory;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.mpi.Comm;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A primitive that is open on a pair. */
final class OpenTransfer implements OpenPrimitive {
    private final Crew crew;
    private final Rig rig;
    private final TransferPrimitive primitive;
    private final Storage storage;
    private final Comm comm;
    private final Transfer transfer;
    private final boolean misaligned;

    /** Checks that the memory of so many ranks on this host will do, and returns how to open each plan. */
    static Function<Plan, OpenPrimitive> opener(
            Crew crew, Rig rig, List<Plan> plans, int ranksOnThisHost, boolean sharesCores, Consumer<Runnable> frees) {
        BufferPool pool = new BufferPool(crew.mpi(), plans);
        frees.accept(pool::close);
        // All look before any allocates.
        crew.agreement().failIf(AvailableMemory.shortage(Path.of("/"), ranksOnThisHost * pool.bytes()));
        Workers workers = new Workers(sharesCores);
        frees.accept(workers::close);
        return plan -> plan.specification().threads() > 1
                ? new OpenThreads(crew, rig, plan, pool, workers, frees)
                : new OpenTransfer(crew, rig, plan, pool, frees);
    }

    private OpenTransfer(Crew crew, Rig rig, Plan plan, BufferPool pool, Consumer<Runnable> frees) {
        Agreement all = crew.agreement();
        Specification specification = plan.specification();
        this.crew = crew;
        this.rig = rig;
        this.primitive = specification.primitive();
        this.storage = all.get(() -> new Storage(pool, plan, crew.groupComm(), crew.first()));
        this.comm = all.collectively(() -> crew.dataComm().dup(specification.hints()));
        frees.accept(comm::close);
        Channel channel = new OpenChannel(
                crew, comm, plan.packed().orElse(plan.received()).datatype(), storage, specification.hints());
        this.transfer = all.collectively(() -> specification.primitive().open(channel));
        frees.accept(transfer::close);
        all.run(() -> storage.takeOver(transfer));
        boolean aligned = storage.align(own -> crew.group().max(crew.first() ? 0 : own));
        this.misaligned = crew.group().any(!aligned) && primitive.pattern() != Pattern.ONE_WAY;
        storage.touchIfRotating();
    }

    /** MPI may skip an empty operation on a passive target, so its time is no latency. */
    @Override
    public boolean hasZeroByteLatency() {
        return primitive.pattern() != Pattern.ONE_WAY && !primitive.singleElement();
    }

    @Override
    public List<String> warnings() {
        return misaligned
                ? List.of(
                        "The primitive's own memory starts at different places in a page on the two ranks, so only the"
                                + " second's messages are aligned. Large ones may read slow.")
                : List.of();
    }

    @Override
    public AtSize at(long count) {
        Optional<PackingSteps> packing = storage.packing(comm, count);
        return new AtSize() {
            @Override
            public Prepared prepare() {
                PlacedMessage message = crew.agreement().get(() -> storage.next(count));
                Round own = crew.agreement().collectively(() -> transfer.prepare(message));
                Round round = packing.isEmpty() ? own : packing.get().around(own, message, crew.first());
                return new Prepared(batchOf(round), round.verification(message), message::rewrite, () -> {
                    round.close();
                    message.free();
                });
            }

            @Override
            public Batch batchOf(Round round) {
                return new PairBatch(rig, crew.group(), primitive.pattern().isDuplex(), round);
            }

            @Override
            public boolean moves() {
                return storage.moves();
            }

            @Override
            public boolean losesOperands() {
                return primitive.computes();
            }

            @Override
            public long roundsToTouchAllPages() {
                return storage.roundsToTouchAllPages(count);
            }
        };
    }
}
