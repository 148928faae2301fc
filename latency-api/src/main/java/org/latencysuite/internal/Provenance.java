package org.latencysuite.internal;

import java.util.ArrayList;
import org.latencysuite.result.Description;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.nio.file.Path;
import org.latencysuite.result.Place;
import java.util.SortedMap;
import org.latencysuite.result.Timing;
import java.util.TreeMap;

/** Gathers from both ranks what a result says about where it came from. Both end up with the same description. */
final class Provenance {
    /** Which launch of a run this process belongs to, as its launcher says. */
    private static final String LAUNCH_PROPERTY = "latency.launch";
    /** Marks the keys that travel with a rank's details without being any. */
    private static final String OWN = "@";

    private final OpenLink link;
    private final Settings settings;
    private final Plan plan;
    private final Measurement.Turn turn;
    private final Map<String, String> first;
    private final Map<String, String> second;

    Provenance(OpenLink link, Settings settings, Plan plan, Measurement.Turn turn) {
        this.link = link;
        this.settings = settings;
        this.plan = plan;
        this.turn = turn;
        Map<String, String> mine = gather();
        Map<String, String> theirs = link.control().swap(mine);
        this.first = link.first() ? mine : theirs;
        this.second = link.first() ? theirs : mine;
    }

    boolean sameHost() {
        return own(first, "host").equals(own(second, "host"));
    }

    Description describe(Optional<Timing> zeroBytes, List<String> laterWarnings) {
        SortedMap<String, String> conditions = new TreeMap<>();
        conditions.put("clock_cost_ns", own(first, "clock"));
        conditions.put("layout", plan.layout().toString());
        long established = Math.min(Long.parseLong(own(first, "link")), Long.parseLong(own(second, "link")));
        if (established != Long.MAX_VALUE) {
            conditions.put("established_us", Long.toString(established / 1000));
        }
        List<String> warnings = new ArrayList<>(Affinity.warnings(own(first, "core"), own(second, "core"), sameHost()));
        warnings.addAll(laterWarnings);
        return new Description(
                new Description.Run(
                        own(first, "run"),
                        Integer.parseInt(own(first, "launch")),
                        turn.benchmark(),
                        turn.benchmarks(),
                        plan.counts().size(),
                        Instant.ofEpochSecond(Long.parseLong(own(first, "started"))),
                        settings.description),
                new Description.Subject(
                        settings.primitive.label(),
                        settings.primitive.pattern(),
                        settings.datatype.label(),
                        plan.layout().shape().size(),
                        link.label(),
                        link.mpi().binding()),
                place(first),
                place(second),
                settings.stated(),
                conditions,
                zeroBytes,
                plan.notes(),
                warnings);
    }

    private Map<String, String> gather() {
        Affinity affinity = Affinity.of(Path.of("/"));
        Map<String, String> facts = new TreeMap<>();
        facts.put(OWN + "run", turn.run());
        facts.put(OWN + "launch", Integer.getInteger(LAUNCH_PROPERTY, 1).toString());
        facts.put(OWN + "started", Long.toString(Instant.now().getEpochSecond()));
        facts.put(OWN + "clock", Long.toString(Math.round(Clock.COST)));
        facts.put(OWN + "link", Long.toString(link.establishedNanos()));
        facts.put(OWN + "rank", Integer.toString(link.namedRank()));
        facts.put(OWN + "host", link.mpi().host());
        facts.put(OWN + "cpus", affinity.cpus());
        facts.put(OWN + "core", affinity.core());
        facts.put("mpi", link.mpi().library());
        facts.put("jvm", System.getProperty("java.vm.name") + " " + Runtime.version());
        facts.put(
                "os",
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")));
        facts.put(
                "latency", Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "unknown"));
        return facts;
    }

    private static Place place(Map<String, String> facts) {
        SortedMap<String, String> details = new TreeMap<>(facts);
        details.keySet().removeIf(key -> key.startsWith(OWN));
        return new Place(Integer.parseInt(own(facts, "rank")), own(facts, "host"), own(facts, "cpus"), details);
    }

    private static String own(Map<String, String> facts, String key) {
        return Objects.requireNonNull(facts.get(OWN + key));
    }
}
