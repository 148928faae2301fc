package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.probe.Probe;
import org.latencysuite.internal.probe.Probes;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.team.Crew;

/** One benchmark that is open on its ranks: its primitive and its probes. */
final class Variant {
    /** Warm-up needs thousands of rounds, so it sends empty messages where the smallest real one is larger. */
    private static final long LARGEST_WARM_UP_BYTES = 2048;

    private final Crew crew;
    private final Rig rig;
    private final Plan plan;
    private final OpenPrimitive primitive;
    private final List<Probe> probes;
    private final List<String> warnings;
    private long arrangedRounds;

    Variant(Crew crew, Rig rig, Plan plan, Function<Plan, OpenPrimitive> opener) {
        this.crew = crew;
        this.rig = rig;
        this.plan = plan;
        this.probes = Probes.of(plan.specification(), rig, crew.group());
        crew.agreement().unsupportedIf(plan.whyUnsupported());
        this.primitive = opener.apply(plan);
        this.warnings = new ArrayList<>(primitive.warnings());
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

    boolean hasZeroByteLatency() {
        return primitive.hasZeroByteLatency();
    }

    SizeCell cell(long count) {
        return new SizeCell(this, crew, rig, primitive.at(count), count);
    }

    /** Returns a number that is the same on all ranks, and new each time. */
    long nextRoundNumber() {
        return arrangedRounds++;
    }

    /** Runs rounds until the JIT has settled, and warns if it doesn't. */
    void warmUp(boolean hasJit, WarmCode warmCode) {
        boolean wasWarm = !rig.team().any(!warmCode.has(specification(), crew.first()));
        long smallest = plan.smallestCount();
        // MPI skips an empty collective, and with it what has to warm up.
        boolean small = specification().isCollective()
                || specification().primitive().singleElement()
                || plan.sent().span(smallest) <= LARGEST_WARM_UP_BYTES;
        boolean settled = cell(small ? smallest : 0).warmUp(wasWarm);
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
