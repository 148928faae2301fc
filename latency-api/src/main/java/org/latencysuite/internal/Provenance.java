package org.latencysuite.internal;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.host.CoreLocation;
import org.latencysuite.internal.host.RankFacts;
import org.latencysuite.internal.host.Transport;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.result.Description;
import org.latencysuite.result.Place;
import org.latencysuite.result.Timing;

/** Gathers from both ranks what a result says about where it came from. Both end up with the same description. */
final class Provenance {
    /** Which launch of a run this process belongs to, as its launcher says. */
    private static final String LAUNCH_PROPERTY = "latency.launch";
    /** Marks the keys that travel with a rank's details without being any. */
    private static final String OWN = "@";

    private final OpenLink link;
    private final Settings settings;
    private final Plan plan;
    private final Turn turn;
    private final Map<String, String> first;
    private final Map<String, String> second;
    private final Transport transport;

    Provenance(OpenLink link, Settings settings, Plan plan, Turn turn) {
        this.link = link;
        this.settings = settings;
        this.plan = plan;
        this.turn = turn;
        Map<String, String> mine = gather();
        Map<String, String> theirs = link.control().swap(mine);
        this.first = link.first() ? mine : theirs;
        this.second = link.first() ? theirs : mine;
        this.transport = transport();
    }

    boolean sameHost() {
        return own(first, "host").equals(own(second, "host"));
    }

    Description describe(Optional<Timing> zeroBytes, List<String> laterWarnings, Map<String, String> laterConditions) {
        SortedMap<String, String> conditions = new TreeMap<>(laterConditions);

        conditions.put("layout", plan.describe());
        conditions.put("transport", transport.name());
        conditions.put("cores", location(first).distanceTo(location(second)));
        shorterTime("link").ifPresent(time -> conditions.put("established_us", time));
        shorterTime("exchange").ifPresent(time -> conditions.put("first_exchange_us", time));
        List<String> notes = new ArrayList<>(plan.notes());
        if (settings.tail && own(first, "contact").equals("false")) {
            notes.add(
                    "The two ranks had communicated before first_exchange_us was timed, so it includes no connecting.");
        }
        List<String> warnings = new ArrayList<>(location(first).warnings(location(second)));
        warnings.addAll(transport.warnings(sameHost(), link.label().equals("world"), first));
        (own(first, "warnings") + "\n" + own(second, "warnings"))
                .lines()
                .filter(line -> !line.isEmpty())
                .distinct()
                .forEach(warnings::add);
        warnings.addAll(settings.warnings);
        warnings.addAll(laterWarnings);
        return new Description(
                new Description.Run(
                        own(first, "run"),
                        Integer.parseInt(own(first, "launch")),
                        Integer.parseInt(own(first, "benchmark")),
                        Integer.parseInt(own(first, "benchmarks")),
                        plan.counts().size(),
                        Instant.ofEpochSecond(Long.parseLong(own(first, "started"))),
                        settings.description),
                new Description.Subject(
                        settings.primitive.label(),
                        settings.primitive.pattern(),
                        settings.datatypeLabel(),
                        plan.sent().shape().size(),
                        link.label(),
                        link.mpi().binding()),
                place(first),
                place(second),
                settings.stated(),
                conditions,
                zeroBytes,
                notes,
                warnings);
    }

    /** The side that came earlier also waited for the other. */
    private Optional<String> shorterTime(String key) {
        long nanos = Math.min(Long.parseLong(own(first, key)), Long.parseLong(own(second, key)));
        return nanos == Long.MAX_VALUE ? Optional.empty() : Optional.of(nanos / 1000 + "." + nanos / 100 % 10);
    }

    private Transport transport() {
        Transport mine = Transport.observe(
                link.mpi(),
                location(first).mayShareMemoryWith(location(second)),
                () -> link.control().swap(0));
        Transport theirs = new Transport(link.control().swap(mine.name()));
        return link.first() ? mine : theirs;
    }

    private static CoreLocation location(Map<String, String> facts) {
        return CoreLocation.parse(own(facts, "core"));
    }

    private Map<String, String> gather() {
        Affinity affinity = Affinity.of(Path.of("/"));
        Map<String, String> facts = RankFacts.of(link.mpi());
        facts.put(OWN + "run", turn.run());
        facts.put(OWN + "benchmark", Integer.toString(turn.benchmark()));
        facts.put(OWN + "benchmarks", Integer.toString(turn.benchmarks()));
        facts.put(OWN + "launch", Integer.getInteger(LAUNCH_PROPERTY, 1).toString());
        facts.put(OWN + "started", Long.toString(Instant.now().getEpochSecond()));

        facts.put(OWN + "link", Long.toString(link.establishedNanos()));
        facts.put(OWN + "exchange", Long.toString(link.firstExchangeNanos()));
        facts.put(OWN + "contact", Boolean.toString(link.timedFirstContact()));
        facts.put(OWN + "rank", Integer.toString(link.namedRank()));
        facts.put(OWN + "host", link.mpi().host());
        facts.put(OWN + "cpus", affinity.cpus());
        facts.put(OWN + "core", CoreLocation.of(Path.of("/")).toText());
        facts.put(OWN + "warnings", String.join("\n", RankFacts.warnings(link.mpi())));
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
