package org.latencysuite.internal.run;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.BlockLayout;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Payload;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.system.Caches;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;

/**
 * Makes a benchmark's datatypes and its plan, and checks that all ranks in step have the same.
 *
 * @param frees takes how to free the datatypes
 */
record Planner(Crew crew, Consumer<Runnable> frees) {
    /** For a host that doesn't say, and for a virtual one that understates it. */
    private static final long SMALLEST_CACHE = 32 << 20;

    Plan agreedPlan(Specification specification) {
        Mpi mpi = crew.mpi();
        // Rotating messages must be in the same places on all ranks, so the largest cache of any counts.
        long cache = crew.inStep()
                .max(
                        specification.get(Facts.BUFFERS) == BufferPolicy.ROTATING
                                ? Caches.largestBytes(Path.of("/")).orElse(0)
                                : 0);
        Plan.Limits limits = new Plan.Limits(mpi.binding(), mpi.largestBuffer(), 2 * Math.max(cache, SMALLEST_CACHE));
        Plan plan = crew.agreement().get(() -> {
            Payload payload = specification.payload();
            int window = Math.multiplyExact(specification.operation().window(), specification.threads());
            Layout sent = layout(payload.sent().create(mpi), window);
            Layout received = payload.received().isEmpty()
                    ? sent
                    : layout(payload.received().get().create(mpi), window);
            Plan own = Plan.of(specification, sent, received, layout(mpi.datatype(Basic.BYTE), window), limits);
            if (specification.isCollective()) {
                BlockLayout.largest(own, crew.group().index()).requireWithin(limits);
            }
            return own;
        });
        crew.agreement().requireSame(plan.toAgreeOn(mpi.binding()));
        return plan;
    }

    private Layout layout(Datatype datatype, int window) {
        frees.accept(datatype::close);
        return new Layout(datatype, datatype.shape(), window);
    }
}
