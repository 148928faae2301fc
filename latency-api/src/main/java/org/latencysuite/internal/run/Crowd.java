package org.latencysuite.internal.run;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.internal.host.CoreLocation;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.CpuList;
import org.latencysuite.internal.team.Team;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Place;

/**
 * How the ranks that measure at once are spread over their hosts.
 *
 * @param mostOnAHost the largest number on one host; 0 where only a single pair measures
 * @param shortOfCores whether some host has more of them, or of their threads, than the CPUs that they may use between
 *     them
 */
record Crowd(int mostOnAHost, boolean shortOfCores) {
    static final Crowd ONE_PAIR = new Crowd(0, false);

    /** All members call this, and say with how many threads they measure, which may be none. */
    static Crowd of(Team everyone, Mpi mpi, int threads) {
        boolean measures = threads > 0;
        long each = everyone.max(threads);
        // Containers have host names of their own, and share their machine's cores and memory.
        String machine = CoreLocation.of(Path.of("/")).machine();
        Place own = new Place(
                everyone.index(),
                machine.equals(Affinity.UNKNOWN) ? mpi.host() : machine,
                Affinity.of(Path.of("/")).cpus(),
                new TreeMap<>());
        Map<String, Integer> ranks = new HashMap<>();
        Map<String, BitSet> cpus = new HashMap<>();
        for (String text : everyone.gather(measures ? ResultWriter.place(own) : "")) {
            if (text.isEmpty()) {
                continue;
            }
            Place place = ResultReader.place(text);
            ranks.merge(place.host(), 1, Integer::sum);
            BitSet ofHost = cpus.computeIfAbsent(place.host(), _ -> new BitSet());
            if (place.cpus().equals(Affinity.UNKNOWN)) {
                ofHost.set(0, Runtime.getRuntime().availableProcessors());
            } else {
                ofHost.or(CpuList.parse(place.cpus()));
            }
        }
        boolean isShort = cpus.entrySet().stream()
                .anyMatch(host -> host.getValue().cardinality() < each * ranks.getOrDefault(host.getKey(), 0));
        return new Crowd((int) everyone.max(ranks.values().stream().reduce(0, Math::max)), everyone.any(isShort));
    }

    List<String> warnings() {
        return shortOfCores
                ? List.of(
                        "A host has more measuring ranks than CPUs, or more threads, so the times are those of sharing them."
                                + " Take fewer, or more hosts.")
                : List.of();
    }
}
