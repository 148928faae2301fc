package org.latencysuite.io.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.latencysuite.BenchmarkException;
import org.latencysuite.result.Result;

/**
 * Launches two or more sides in turn until it can say which is faster. A block is one launch of each side, in random
 * order, and sides are compared with the first within blocks. Only launches in one state of the machine make a pair.
 * The error rate allows for looking after every block.
 *
 * <p>It is immutable. A side is anything that makes one launch and returns its results, such as an {@code MpiProgram}.
 */
public final class Versus {
    /** The time after which it gives up, unless another is set. */
    public static final Duration USUAL_TIME_LIMIT = Duration.ofMinutes(5);

    private static final int MOST_SIDES = 64;

    private final SequencedMap<String, Callable<List<Result>>> sides;
    private final Criteria criteria;
    private final Duration timeLimit;
    private final boolean everySize;
    private final Optional<Path> output;

    /** Follows a comparison as it runs. */
    public interface Listener {
        /** Takes the comparison as it stands after a block, which is counted from 1. */
        default void blockEnded(int block, Duration elapsed, Comparison soFar) {}

        /** Hears of a side that has failed, and is launched no more. */
        default void sideFailed(String side, String cause) {}
    }

    private Versus(
            SequencedMap<String, Callable<List<Result>>> sides,
            Criteria criteria,
            Duration timeLimit,
            boolean everySize,
            Optional<Path> output) {
        this.sides = sides;
        this.criteria = criteria;
        this.timeLimit = timeLimit;
        this.everySize = everySize;
        this.output = output;
    }

    /** Starts with the baseline. */
    public static Versus of(String name, Callable<List<Result>> launch) {
        return new Versus(new LinkedHashMap<>(), Criteria.USUAL, USUAL_TIME_LIMIT, false, Optional.empty())
                .against(name, launch);
    }

    /** Adds a side, up to 64 in all. If the baseline fails, the next side takes its place. */
    public Versus against(String name, Callable<List<Result>> launch) {
        if (name.isBlank() || sides.containsKey(name)) {
            throw new IllegalArgumentException("Each side needs a name of its own, and '" + name + "' is none.");
        }
        if (sides.size() == MOST_SIDES) {
            throw new IllegalArgumentException(
                    "There are more than " + MOST_SIDES + " sides. Compare fewer at a time.");
        }
        SequencedMap<String, Callable<List<Result>>> more = new LinkedHashMap<>(sides);
        more.put(name, launch);
        return new Versus(more, criteria, timeLimit, everySize, output);
    }

    /** Sets the threshold, and whether the control counts. */
    public Versus criteria(Criteria chosen) {
        return new Versus(sides, chosen, timeLimit, everySize, output);
    }

    /** Sets the time within which the last block is to end. The first is always made. */
    public Versus timeLimit(Duration limit) {
        if (!limit.isPositive()) {
            throw new IllegalArgumentException("The time limit must be above 0 seconds.");
        }
        return new Versus(sides, criteria, limit, everySize, output);
    }

    /**
     * Goes on until every size has a verdict. Otherwise a side that is slower at one size is done, as soon as no other
     * size looks different too.
     */
    public Versus everySize(boolean wanted) {
        return new Versus(sides, criteria, timeLimit, wanted, output);
    }

    /** Stores each block in a new {@code jsonl} file when it ends. {@link Side#storedIn} gives the sides back. */
    public Versus output(Path file) {
        return new Versus(sides, criteria, timeLimit, everySize, Optional.of(file));
    }

    /** Runs it in silence. */
    public Comparison run() throws IOException, InterruptedException {
        return run(new Listener() {});
    }

    /**
     * Runs it.
     *
     * @throws BenchmarkException if failures leave fewer than two sides
     * @throws IOException if the output can't be written, or holds something already
     */
    public Comparison run(Listener listener) throws IOException, InterruptedException {
        return run(listener, System::nanoTime, new Random());
    }

    Comparison run(Listener listener, LongSupplier nanoClock, Random random) throws IOException, InterruptedException {
        if (sides.size() < 2) {
            throw new IllegalArgumentException("A comparison takes two sides or more. Add one.");
        }
        long start = nanoClock.getAsLong();
        try (Blocks blocks = new Blocks(sides, criteria, output, random)) {
            Set<String> open = sides.keySet();
            for (int block = 1; ; block++) {
                long before = nanoClock.getAsLong();
                List<Side> soFar = blocks.launch(open, listener);
                Judge judge = Judge.of(soFar, criteria);
                Comparison comparison = judge.comparison();
                long now = nanoClock.getAsLong();
                listener.blockEnded(block, Duration.ofNanos(now - start), comparison);
                open = soFar.stream()
                        .skip(1)
                        .map(Side::name)
                        .filter(name -> judge.isOpen(name, everySize))
                        .collect(Collectors.toSet());
                if (open.isEmpty()
                        || Duration.ofNanos(now - start + now - before).compareTo(timeLimit) > 0) {
                    return comparison;
                }
            }
        }
    }
}
