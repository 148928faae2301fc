package org.latencysuite.io.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Series;

/**
 * Nightly results, each night held against its like in those before: the same benchmark under the same conditions, in
 * the same state of the machine, on up to seven nights since it last changed. A benchmark whose conditions are new is
 * held against the last conditions that it had. So a regression is reported on the night on which it is first shown.
 *
 * @param trends one for each benchmark and configuration
 * @param tonight the last night's comparison
 */
public record History(List<Trend> trends, Comparison tonight) {
    private static final int MOST_NIGHTS = 7;

    /** Copies the list. */
    public History {
        trends = List.copyOf(trends);
    }

    /**
     * One benchmark over time.
     *
     * @param name what it is
     * @param nights its launches on each night that has any
     * @param changes the nights on which its times or its conditions changed
     */
    public record Trend(String name, List<Side> nights, List<Change> changes) {
        /** Copies the lists. */
        public Trend {
            nights = List.copyOf(nights);
            changes = List.copyOf(changes);
        }
    }

    /**
     * A night that differs from those before.
     *
     * @param night its name
     * @param verdict its verdict against them
     * @param words that verdict in sentences
     * @param conditions the conditions that changed with it
     */
    public record Change(String night, Verdict verdict, List<String> words, List<String> conditions) {
        /** Copies the lists. */
        public Change {
            words = List.copyOf(words);
            conditions = List.copyOf(conditions);
        }
    }

    /** Reads a folder in which each file or folder is a night. They are ordered by their start, or else their names. */
    public static List<Side> nightsIn(Path folder) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new IOException(
                    folder + " is a file. A history is a folder, with a file or a folder for each night.");
        }
        List<Side> nights = new ArrayList<>(Side.entriesOf(folder));
        Function<Side, String> start =
                night -> Facts.STARTED.in(night.curves().getFirst().facts());
        if (nights.stream().map(start).noneMatch(String::isEmpty)) {
            nights.sort(Comparator.comparing(start));
        }
        return nights;
    }

    /** Follows two or more nights, the earliest first. */
    public static History of(List<Side> nights, Criteria criteria) {
        if (nights.size() < 2) {
            throw new IllegalArgumentException("A history takes two nights or more, and there is only one so far.");
        }
        List<Track> tracks = new ArrayList<>();
        Judge tonight = new Judge(criteria);
        List<Matching.Match> matches = new ArrayList<>();
        for (int i = 0; i < nights.size(); i++) {
            Side night = nights.get(i);
            boolean isLast = i == nights.size() - 1;
            List<Series> all = Series.toCompare(Surveys.toCompare(night.curves().stream()
                    .filter(curve -> isLast || curve.whole())
                    .toList()));
            List<Track> idle = new ArrayList<>(tracks);
            for (Series series : all) {
                Track track = trackOf(series, all, idle).orElseGet(Track::new);
                if (!idle.remove(track)) {
                    tracks.add(track);
                }
                Optional<Matching.Match> match = track.add(night.name(), series, criteria);
                if (isLast) {
                    match.ifPresentOrElse(
                            matches::add,
                            () -> tonight.addProblem(night.name() + " has " + Matching.name(series)
                                    + ", which the history doesn't have yet."));
                }
            }
            String previous = nights.get(Math.max(0, i - 1)).name();
            idle.stream()
                    .filter(track -> isLast && track.nights.getLast().name().equals(previous))
                    .forEach(track -> tonight.addProblem(
                            night.name() + " lacks " + track.name() + ", which " + previous + " has."));
        }
        tonight.requireWhole(nights.getLast().curves());
        tonight.judge(matches);
        return new History(
                tracks.stream()
                        .map(track -> new Trend(track.name(), track.nights, track.changes))
                        .toList(),
                tonight.comparison());
    }

    /** Takes the track with equal conditions, or else the latest of the same benchmark that nothing else continues. */
    private static Optional<Track> trackOf(Series series, List<Series> ofNight, List<Track> idle) {
        return idle.stream()
                .filter(track -> track.isLike(series))
                .findFirst()
                .or(() -> idle.reversed().stream()
                        .filter(track -> track.name().equals(Matching.name(series))
                                && ofNight.stream().noneMatch(track::isLike))
                        .findFirst());
    }

    private static final class Track {
        final List<Side> nights = new ArrayList<>();
        final List<Change> changes = new ArrayList<>();
        final Deque<Series> sinceChange = new ArrayDeque<>();

        String name() {
            return Matching.name(sinceChange.getLast());
        }

        boolean isLike(Series series) {
            return series.pattern() == sinceChange.getLast().pattern()
                    && series.traits().equals(sinceChange.getLast().traits());
        }

        /** Returns what the night was held against, unless it is the first. */
        Optional<Matching.Match> add(String night, Series series, Criteria criteria) {
            Optional<Matching.Match> match = Optional.empty();
            if (!sinceChange.isEmpty()) {
                Series last = sinceChange.getLast();
                Series before = new Series(
                        last.pattern(),
                        last.traits(),
                        sinceChange.stream()
                                .flatMap(one -> one.launches().stream())
                                .toList());
                match = Optional.of(new Matching.Match("the history", before, night, series));
                Judge judge = new Judge(criteria);
                judge.judge(List.of(match.get()));
                Comparison comparison = judge.comparison();
                Optional<Verdict> win = Stream.of(Verdict.SLOWER, Verdict.FASTER)
                        .filter(verdict -> comparison.tables().stream()
                                .flatMap(table -> table.lines().stream())
                                .anyMatch(line -> line.verdict() == verdict))
                        .findFirst();
                if (win.isPresent() || !isLike(series)) {
                    List<String> conditions = new Caveats(
                                    new Matching.Match(nights.getLast().name(), last, night, series), criteria)
                            .differences();
                    changes.add(new Change(night, win.orElse(comparison.verdict()), comparison.inWords(), conditions));
                    sinceChange.clear();
                }
            }
            nights.add(new Side(night, series.launches()));
            sinceChange.addLast(series);
            if (sinceChange.size() > MOST_NIGHTS) {
                sinceChange.removeFirst();
            }
            return match;
        }
    }
}
