package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.latencysuite.internal.memory.BufferPool;
import org.latencysuite.internal.memory.PackingSteps;
import org.latencysuite.internal.memory.PlacedMessage;
import org.latencysuite.internal.memory.Storage;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.probe.Probe;
import org.latencysuite.internal.probe.Probes;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.mpi.Comm;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** One benchmark that is open on a pair: its memory, its communicator, its primitive and its probes. */
final class Variant {
    /** Warm-up needs thousands of rounds, so it sends empty messages where the smallest real one is larger. */
    private static final long LARGEST_WARM_UP_BYTES = 2048;

    private final Crew crew;
    private final Rig rig;
    private final Plan plan;
    private final Storage storage;
    private final Comm comm;
    private final Transfer transfer;
    private final List<Probe> probes;
    private final List<String> warnings = new ArrayList<>();
    private long arrangedRounds;

    /** Opens the primitive, and hands over how to free all that it takes. */
    Variant(Crew crew, Rig rig, Plan plan, BufferPool pool, Consumer<Runnable> frees) {
        Agreement all = crew.agreement();
        Specification specification = plan.specification();
        this.crew = crew;
        this.rig = rig;
        this.plan = plan;
        this.probes = Probes.of(specification, rig, crew.pair());
        all.unsupportedIf(plan.whyUnsupported());
        this.storage = all.get(() -> new Storage(pool, plan, crew.pairComm(), crew.first()));
        this.comm = all.collectively(() -> crew.dataComm().dup(specification.hints()));
        frees.accept(comm::close);
        Channel channel = new OpenChannel(
                crew, comm, plan.packed().orElse(plan.received()).datatype(), storage, specification.hints());
        this.transfer = all.collectively(() -> specification.primitive().open(channel));
        frees.accept(transfer::close);
        all.run(() -> storage.takeOver(transfer));
        boolean aligned = storage.align(own -> crew.pair().max(crew.first() ? 0 : own));
        if (crew.pair().any(!aligned) && specification.primitive().pattern() != Pattern.ONE_WAY) {
            warnings.add("The primitive's own memory starts at different places in a page on the two ranks, so only the"
                    + " second's messages are aligned. Large ones may read slow.");
        }
        storage.touchIfRotating();
    }

    Plan plan() {
        return plan;
    }

    Specification specification() {
        return plan.specification();
    }

    List<Probe> probes() {
        return probes;
    }

    List<String> warnings() {
        return warnings;
    }

    /** MPI may skip an empty operation on a passive target, so its time is no latency. */
    boolean hasZeroByteLatency() {
        TransferPrimitive primitive = specification().primitive();
        return primitive.pattern() != Pattern.ONE_WAY && !primitive.singleElement();
    }

    SizeCell cell(long count) {
        return new SizeCell(this, crew, rig, storage, count);
    }

    /** Returns the primitive's round for a message, with the copying around it that the settings ask for. */
    Round prepare(PlacedMessage message, Optional<PackingSteps> packing) {
        Round own = crew.agreement().collectively(() -> transfer.prepare(message));
        return packing.isEmpty() ? own : packing.get().around(own, message, crew.first());
    }

    Optional<PackingSteps> packing(long count) {
        return storage.packing(comm, count);
    }

    /** Returns a number that is the same on both ranks, and new each time. */
    long nextRoundNumber() {
        return arrangedRounds++;
    }

    /** Runs rounds until the JIT has settled, and warns if it doesn't. */
    void warmUp(boolean hasJit, WarmCode warmCode) {
        boolean wasWarm = !rig.team().any(!warmCode.has(specification(), crew.first()));
        int segments = plan.segments();
        boolean small =
                specification().primitive().singleElement() || plan.sent().span(segments) <= LARGEST_WARM_UP_BYTES;
        boolean settled = cell(small ? segments : 0).warmUp(wasWarm);
        if (specification().copies()) {
            // Copy loops run only when there is something to copy, and long ones take other paths than short ones.
            settled &= cell(Collections.max(plan.counts())).warmUp(wasWarm);
        }
        if (settled) {
            warmCode.add(specification(), crew.first());
        }
        if (rig.team().any(!hasJit)) {
            warnings.add("A JVM runs without its JIT, so short messages read too slow. Drop -Xint.");
        } else if (!settled) {
            warnings.add("The JIT had not settled within the warm-up limit, so short messages may read too slow."
                    + " Free the ranks' cores, or raise it (--warm-up, Benchmark.warmUpLimit).");
        }
    }
}
