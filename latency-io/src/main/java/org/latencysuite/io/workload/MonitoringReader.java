package org.latencysuite.io.workload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.io.internal.Conditions;

/** The files of Open MPI's monitoring, one for each rank. */
final class MonitoringReader implements Profilers.Reader {
    private static final List<String> NOTES = List.of(
            "Open MPI's monitoring knows no calls, datatypes or times, and sizes only to a power of two. Sizes were chosen within those so that the bytes add up.",
            "Messages of similar size that go both ways were taken for exchanges (sendrecv_duplex), and the rest for single messages (send_recv). For a true ping-pong, change the line to send_recv and double its count.",
            "It knows collectives only as one-to-all, all-to-one and all-to-all, with their mean size. They were taken for bcast, reduce and allreduce, and their own messages were taken out of the others.");

    private final Map<Integer, Map<Integer, SizeClasses>> sent = new TreeMap<>();
    private final Map<Integer, Map<Integer, SizeClasses>> received = new HashMap<>();
    private final Set<Integer> ranksWithFiles = new TreeSet<>();

    /** By the communicator's name and members. */
    private final Map<String, Group> groups = new LinkedHashMap<>();

    private boolean anyOneSided;
    private Group group = new Group(Set.of());

    /** Calls of one kind of collective on a communicator. Their bytes count those for every other rank. */
    private record Calls(String kind, int rank, long count, long bytes) {}

    private record Group(Set<Integer> members, List<Calls> calls) {
        Group(Set<Integer> members) {
            this(members, new ArrayList<>());
        }
    }

    @Override
    public void accept(String line) {
        List<String> cells = List.of(line.split("\t", -1));
        switch (cells.getFirst()) {
            case "E", "I" -> messages(cells);
            case "S", "R" -> anyOneSided = true;
            case "D" ->
                group = groups.computeIfAbsent(
                        line,
                        _ -> new Group(Stream.of(cells.getLast()
                                        .replace("procs:", "")
                                        .strip()
                                        .split(",", -1))
                                .map(Integer::valueOf)
                                .collect(Collectors.toSet())));
            case "O2A", "A2O", "A2A" -> {
                ranksWithFiles.add(Integer.valueOf(cells.get(1)));
                group.calls.add(new Calls(
                        cells.getFirst(), Integer.parseInt(cells.get(1)), number(cells.get(3)), number(cells.get(2))));
            }
            default -> {}
        }
    }

    @Override
    public Profile profile() {
        Set<Integer> missing = new TreeSet<>(received.keySet());
        groups.values().forEach(each -> missing.addAll(each.members));
        missing.removeAll(ranksWithFiles);
        missing.removeAll(sent.keySet());
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("the files of the ranks " + Conditions.few(missing)
                    + " are missing. They have to be in one folder, which all hosts share.");
        }
        Map<Integer, Map<Long, Long>> hints = new HashMap<>();
        Map<Integer, MessageTally> tallies = new TreeMap<>();
        groups.values().forEach(each -> addCollectives(each, tallies, hints));
        List<Profile.Link> links = new ArrayList<>();
        for (int rank : Stream.concat(sent.keySet().stream(), received.keySet().stream())
                .distinct()
                .toList()) {
            addMessages(rank, tallies.computeIfAbsent(rank, _ -> new MessageTally()), hints);
            sent.getOrDefault(rank, Map.of())
                    .forEach((to, messages) ->
                            links.add(new Profile.Link(rank, to, messages.ownMessages, messages.ownBytes)));
        }
        links.removeIf(link -> link.messages() == 0);
        links.sort(Comparator.comparingLong(Profile.Link::bytes).reversed());
        int busiest = tallies.keySet().stream()
                .max(Comparator.comparingDouble(
                        rank -> tallies.getOrDefault(rank, new MessageTally()).weight()))
                .orElse(0);
        List<String> notes = new ArrayList<>(
                List.of("These are the messages of rank " + busiest + ", the busiest of " + tallies.size() + "."));
        notes.addAll(NOTES);
        if (anyOneSided) {
            notes.add(
                    "The program also makes one-sided calls, which are left out. Add lines such as put_flush for them.");
        }
        return new Profile(tallies.getOrDefault(busiest, new MessageTally()).workload(Optional.empty()), links, notes);
    }

    private void messages(List<String> cells) {
        int from = Integer.parseInt(cells.get(1));
        int to = Integer.parseInt(cells.get(2));
        if (from == to) {
            return;
        }
        SizeClasses messages =
                sent.computeIfAbsent(from, _ -> new TreeMap<>()).computeIfAbsent(to, _ -> new SizeClasses());
        received.computeIfAbsent(to, _ -> new TreeMap<>()).put(from, messages);
        if (cells.getFirst().equals("E")) {
            messages.ownBytes = number(cells.get(3));
            messages.ownMessages = number(cells.get(4));
            messages.counts = Stream.of(cells.get(5).split(",", -1))
                    .limit(Long.SIZE - 1L)
                    .mapToLong(Long::parseLong)
                    .toArray();
        } else {
            messages.innerBytes = number(cells.get(3));
            messages.innerMessages = number(cells.get(4));
        }
    }

    /** A collective with a root is counted by that alone, and the others by every rank. */
    private static void addCollectives(
            Group group, Map<Integer, MessageTally> tallies, Map<Integer, Map<Long, Long>> hints) {
        int ranks = group.members.size();
        for (Calls calls : group.calls) {
            if (calls.count == 0 || ranks < 2) {
                continue;
            }
            double size = (double) calls.bytes / (double) calls.count / (ranks - 1);
            String primitive = calls.kind.equals("O2A")
                    ? "bcast"
                    : calls.kind.equals("A2O") ? "reduce" : size == 0 ? "barrier" : "allreduce";
            for (int rank : calls.kind.equals("A2A") ? Set.of(calls.rank) : group.members) {
                tallies.computeIfAbsent(rank, _ -> new MessageTally()).add(primitive, ranks, size, calls.count);
                hints.computeIfAbsent(rank, _ -> new TreeMap<>()).merge(Math.round(size), calls.count, Long::sum);
            }
        }
    }

    private void addMessages(int rank, MessageTally tally, Map<Integer, Map<Long, Long>> hints) {
        Map<Integer, SizeClasses> out = sent.getOrDefault(rank, Map.of());
        Map<Integer, SizeClasses> in = received.getOrDefault(rank, Map.of());
        // In a ring or a shift a rank sends to one partner while it receives from another, so all partners count
        // together.
        Map<Integer, long[]> classes = new TreeMap<>();
        out.values()
                .forEach(messages -> messages.own(hints.getOrDefault(rank, Map.of()))
                        .forEach((bytes, count) -> count(classes, 0, bytes, count)));
        in.forEach((from, messages) -> messages.own(hints.getOrDefault(from, Map.of()))
                .forEach((bytes, count) -> count(classes, 1, bytes, count)));
        for (long[] sums : classes.values()) {
            double size = (double) sums[2] / (double) (sums[0] + sums[1]);
            tally.add("sendrecv_duplex", 0, size, Math.min(sums[0], sums[1]));
            tally.add("send_recv", 0, size, Math.abs(sums[0] - sums[1]));
        }
    }

    /** A class has its messages out, its messages in, and the bytes of both. */
    private static void count(Map<Integer, long[]> classes, int direction, long bytes, long count) {
        long[] sums = classes.computeIfAbsent(SizeClasses.classOf(bytes), _ -> new long[3]);
        sums[direction] += count;
        sums[2] += bytes * count;
    }

    /** Reads a cell such as "12 msgs sent". */
    private static long number(String cell) {
        return Long.parseLong(cell.substring(0, cell.indexOf(' ')));
    }
}
