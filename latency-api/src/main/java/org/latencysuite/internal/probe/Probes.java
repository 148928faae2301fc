package org.latencysuite.internal.probe;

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
