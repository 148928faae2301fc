package org.latencysuite.internal.run;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.host.CoreLocation;
import org.latencysuite.internal.host.RankFacts;
import org.latencysuite.internal.host.Transport;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.probe.FirstExchange;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.Team;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.ThreadLevel;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Place;
import org.latencysuite.result.Timing;

/** Gathers from the ranks of a group what a result says about where it came from. All end up with the same. */
final class Provenance {
    private static final String LOCATION = "location";
    private static final String WARNINGS = "warnings";
    private static final long UNKNOWN = Long.MAX_VALUE;

    private final Crew crew;
    private final Venue venue;
    private final List<Place> places = new ArrayList<>();
    private final List<String> machines = new ArrayList<>();
    private final Map<String, String> conditions = new TreeMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final Instant started;

    /** The ranks must have compared their settings. */
    Provenance(Crew crew, Venue venue, Stage stage) {
        this.crew = crew;
        this.venue = venue;
        Team pair = crew.group();
        Mpi mpi = crew.mpi();
        Place own = new Place(
                crew.namedRank(), mpi.host(), Affinity.of(Path.of("/")).cpus(), RankFacts.of(mpi));
        for (String place : pair.allGather(ResultWriter.place(own))) {
            places.add(ResultReader.place(place));
        }
        started = Instant.ofEpochSecond(pair.broadcast(Instant.now().getEpochSecond()));
        findSurroundings(pair, mpi, stage.first().threads() > 1);
        List<ThreadLevel> levels = List.of(ThreadLevel.values());
        ThreadLevel level = levels.get((int) pair.max(levels.indexOf(mpi.threadLevel())));
        if (level != ThreadLevel.SINGLE) {
            Facts.THREAD_LEVEL.put(conditions, level.name().toLowerCase(Locale.ROOT));
        }
        // The side that came earlier also waited for the other.
        putMicroseconds(
                Facts.ESTABLISHED,
                pair.min(venue.connection()
                        .establishedIn()
                        .map(Duration::toNanos)
                        .orElse(UNKNOWN)));
        if (!stage.group().isEmpty()) {
            Facts.PLACEMENT.put(conditions, placement());
        } else if (stage.variants().stream().anyMatch(variant -> variant.get(Facts.TAIL))) {
            timeFirstExchange(stage.pairs().get(stage.pairOf(venue.connection().rank())));
        }
    }

    boolean oneHost() {
        return places.getFirst().host().equals(places.get(second()).host());
    }

    /** Returns for each rank what tells its machine from others. Containers have host names of their own. */
    List<String> machines() {
        return machines;
    }

    /** Returns the member that {@link Description#second} will be. */
    private int second() {
        int member = places.size() - 1;
        while (member > 0 && places.get(member).host().equals(places.getFirst().host())) {
            member--;
        }
        return member > 0 ? member : places.size() - 1;
    }

    private String placement() {
        Collection<Long> ranksOnHosts = places.stream()
                .collect(Collectors.groupingBy(Place::host, Collectors.counting()))
                .values();
        return oneHost()
                ? "one host"
                : ranksOnHosts.size() + " hosts, at most " + Collections.max(ranksOnHosts) + " on each";
    }

    /** States the pair's first exchange, or the first that can still be timed. */
    private void timeFirstExchange(RankPair ranks) {
        Team pair = crew.group();
        boolean bothHaveIt = !pair.any(venue.firstContact().isEmpty()
                || !ranks.equals(venue.connection().pair()));
        FirstExchange exchange =
                bothHaveIt ? venue.firstContact().orElseThrow() : new FirstExchange(crew.groupComm(), 1 - pair.index());
        putMicroseconds(Facts.FIRST_EXCHANGE, exchange.nanos(pair));
        if (pair.any(!bothHaveIt || !exchange.wasAnswered())) {
            notes.add(
                    "The two ranks had communicated before first_exchange_us was timed, so it includes no connecting.");
        }
    }

    void noteClockCost(long nanos) {
        Facts.CLOCK_COST.put(conditions, nanos);
    }

    Description describe(
            Plan plan,
            RunPosition position,
            Optional<Control> state,
            Optional<Timing> zeroBytes,
            List<String> moreWarnings) {
        Specification specification = plan.specification();
        SortedMap<String, String> all = new TreeMap<>(conditions);
        Facts.LAYOUT.put(all, plan.layoutInWords());
        if (state.isPresent()) {
            putRounded(all, Facts.CACHE_LINE, state.get().cacheLineMicroseconds());
            putRounded(all, Facts.COPY, state.get().copyMicroseconds());
            putRounded(all, Facts.ARITHMETIC, state.get().arithmeticMicroseconds());
        }
        return new Description(
                position.describe(plan.counts().size(), started, specification.get(Facts.DESCRIPTION)),
                new Description.Subject(
                        specification.operation().label(),
                        specification.operation().pattern(),
                        specification.payload().datatypeLabel(),
                        plan.sent().shape().size(),
                        venue.label(),
                        crew.mpi().binding()),
                places,
                specification.stated(),
                all,
                zeroBytes,
                concat(plan.notes(), notes),
                concat(warnings, moreWarnings));
    }

    /** Finds where the first and the second rank's cores lie, and what carries messages between them. */
    private void findSurroundings(Team pair, Mpi mpi, boolean hasThreads) {
        Map<String, String> own = Map.of(
                LOCATION, CoreLocation.of(Path.of("/")).toText(), WARNINGS, String.join("\n", RankFacts.warnings(mpi)));
        List<CoreLocation> locations = new ArrayList<>();
        List<String> ofRanks = new ArrayList<>();
        for (String text : pair.allGather(ResultWriter.facts(own))) {
            Map<String, String> facts = ResultReader.facts(text);
            locations.add(CoreLocation.parse(facts.getOrDefault(LOCATION, "")));
            String machine = locations.getLast().machine();
            machines.add(
                    machine.equals(Affinity.UNKNOWN)
                            ? places.get(machines.size()).host()
                            : machine);
            facts.getOrDefault(WARNINGS, "").lines().forEach(ofRanks::add);
        }
        CoreLocation first = locations.getFirst();
        int other = second();
        CoreLocation second = locations.get(other);
        Transport seen = Transport.observe(mpi, first.mayShareMemoryWith(second), () -> pair.handshakeWith(other));
        Transport transport = new Transport(pair.broadcast(0, seen.name()));
        Facts.TRANSPORT.put(conditions, transport.name());
        Facts.CORES.put(conditions, first.distanceTo(second));
        // Threads need several cores, which looks like no binding.
        warnings.addAll(hasThreads ? List.of() : first.warnings(second));
        warnings.addAll(
                transport.warnings(oneHost(), venue.oneJob(), places.getFirst().details()));
        warnings.addAll(ofRanks);
    }

    private void putMicroseconds(Fact<Double> fact, long nanos) {
        if (nanos != UNKNOWN) {
            fact.put(conditions, Math.rint((double) nanos / 100) / 10);
        }
    }

    private static void putRounded(Map<String, String> facts, Fact<Double> fact, double microseconds) {
        if (!Double.isNaN(microseconds)) {
            fact.put(facts, Math.rint(microseconds * 1000) / 1000);
        }
    }

    private static List<String> concat(Collection<String> some, List<String> more) {
        List<String> all = new ArrayList<>(some);
        all.addAll(more);
        return all;
    }
}
