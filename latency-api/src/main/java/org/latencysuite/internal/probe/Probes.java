package org.latencysuite.internal.probe;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.team.Team;

/** The probes that settings ask for. */
public final class Probes {
    private Probes() {}

    public static List<Probe> of(Specification specification, Rig rig, Team pair) {
        List<Probe> probes = new ArrayList<>();
        if (specification.get(Facts.OVERLAP)) {
            probes.add(new OverlapProbe(pair.leads()));
        }
        if (specification.get(Facts.TAIL)) {
            probes.add(new TailProbe(rig, pair, 1e6 * specification.millisecondsPerSize()));
        }
        if (specification.get(Facts.REFINE)) {
            probes.add(new RefineProbe());
        }
        return probes;
    }
}
