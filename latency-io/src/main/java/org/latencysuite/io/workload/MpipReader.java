package org.latencysuite.io.workload;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A report of mpiP. It has each call site twice, by rank and for all ranks together, and only the first is counted. */
final class MpipReader implements Profilers.Reader {
    /** Calls that move no data themselves, or whose data is counted where it is sent. */
    private static final String WITHOUT_OWN_DATA =
            "i?m?recv|wait.*|test.*|i?m?probe|(comm|cart|group|type|win|graph|intercomm|file|attr|keyval)_.*|dims_create|buffer_.*|pack|unpack|topo_test|cancel";

    private static final String COLLECTIVES =
            "i?(barrier|bcast|reduce|allreduce|gather|scatter|allgather|alltoall|scan)";

    /** For each rank, how often it made each call. */
    private final Map<Integer, Map<String, Long>> calls = new TreeMap<>();

    private final Map<Integer, List<Site>> sites = new HashMap<>();
    private String section = "";
    private List<String> columns = List.of();
    private double seconds;

    private record Site(String call, long count, double meanBytes, boolean varies) {}

    @Override
    public void accept(String line) {
        List<String> cells = List.of(line.split("\\s+", -1));
        if (line.startsWith("@---")) {
            section = line.substring("@--- ".length());
            columns = List.of();
        } else if (line.isEmpty() || line.startsWith("-") || cells.contains("*")) {
            return;
        } else if (columns.isEmpty()) {
            columns = cells;
        } else if (section.startsWith("MPI Time") && columns.contains("AppTime")) {
            seconds = Math.max(seconds, number(cells, "AppTime"));
        } else if (section.startsWith("Callsite Time statistics") && columns.contains("Rank")) {
            calls.computeIfAbsent((int) number(cells, "Rank"), _ -> new TreeMap<>())
                    .merge(callOf(cells), (long) number(cells, "Count"), Long::sum);
        } else if (section.startsWith("Callsite Message Sent statistics") && columns.contains("Rank")) {
            sites.computeIfAbsent((int) number(cells, "Rank"), _ -> new ArrayList<>())
                    .add(new Site(
                            callOf(cells),
                            (long) number(cells, "Count"),
                            number(cells, "Mean"),
                            number(cells, "Max") > 2 * number(cells, "Min")));
        }
    }

    @Override
    public Profile profile() {
        if (calls.isEmpty() || !section.startsWith("End of Report")) {
            throw new IllegalArgumentException(
                    "this report is cut off, or has no statistics for each rank. Run mpiP without -c, -d and -z.");
        }
        int busiest = calls.keySet().stream()
                .max(Comparator.comparingDouble(
                        rank -> tallyOf(rank, new TreeSet<>()).weight()))
                .orElseThrow();
        Set<String> leftOut = new TreeSet<>();
        MessageTally tally = tallyOf(busiest, leftOut);
        List<String> notes = new ArrayList<>(
                List.of(
                        "These are the messages of rank " + busiest + ", the busiest of " + calls.size() + ".",
                        "mpiP knows no partners or datatypes, and each call site's mean size to four digits. Collectives were taken to be on all ranks.",
                        "Sends were taken for exchanges if the rank receives without blocking, and otherwise for halves of a ping-pong. The wall time includes mpiP's own."));
        if (sites.getOrDefault(busiest, List.of()).stream().anyMatch(Site::varies)) {
            notes.add(
                    "At some call sites the sizes vary by more than a factor of two, so their mean may cost more or less than they do.");
        }
        if (!leftOut.isEmpty()) {
            notes.add(
                    "These calls are left out, for want of a size or a primitive: " + String.join(", ", leftOut) + ".");
        }
        return new Profile(tally.workload(Optional.of(Duration.ofNanos(Math.round(1e9 * seconds)))), List.of(), notes);
    }

    private MessageTally tallyOf(int rank, Set<String> leftOut) {
        Map<String, Long> made = calls.getOrDefault(rank, Map.of());
        List<Site> sending = sites.getOrDefault(rank, List.of());
        long blockingSends = sending.stream()
                .filter(site -> site.call.matches("[bsr]?send"))
                .mapToLong(Site::count)
                .sum();
        MessageTally tally = new MessageTally();
        made.keySet().stream().filter(call -> !call.matches(WITHOUT_OWN_DATA)).forEach(leftOut::add);
        for (Site site : sending) {
            String collective = site.call.replaceFirst("(?<=gather|scatter)v$", "");
            if (site.call.startsWith("sendrecv") || (site.call.matches("[bsr]?send") && made.containsKey("irecv"))) {
                tally.add("sendrecv_duplex", 0, site.meanBytes, site.count);
            } else if (site.call.matches("i[bsr]?send")) {
                tally.add("isend_irecv_duplex", 0, site.meanBytes, site.count);
            } else if (site.call.matches("[bsr]?send")) {
                // The rank also waits for each message that it receives, whose size isn't known.
                tally.add(
                        "send_recv",
                        0,
                        site.meanBytes,
                        site.count
                                + Math.round((double) site.count
                                        / (double) blockingSends
                                        * (double) made.getOrDefault("recv", 0L)));
            } else if (collective.matches(COLLECTIVES)) {
                tally.add(collective, calls.size(), site.meanBytes, site.count);
            } else {
                continue;
            }
            leftOut.remove(site.call);
        }
        for (String barrier : List.of("barrier", "ibarrier")) {
            tally.add(barrier, calls.size(), 0, made.getOrDefault(barrier, 0L));
            leftOut.remove(barrier);
        }
        return tally;
    }

    private static String callOf(List<String> cells) {
        return cells.getFirst().toLowerCase(Locale.ROOT);
    }

    private double number(List<String> cells, String column) {
        return Double.parseDouble(cells.get(columns.indexOf(column)));
    }
}
