package org.latencysuite.io.compare;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Launches on a machine that has two states and drifts within each. A launch takes a second. */
public final class ModelledMachine {
    static final List<Long> SIZES = List.of(8L, 1024L, 65_536L, 1_048_576L);

    final Random random;
    private final double changesPerLaunch;
    private boolean slow;
    private double drift;
    private int launches;

    /** How much longer a side takes, given a size and whether the machine is in its slow state. */
    public interface Effect {
        Effect NONE = (_, _) -> 1;

        double of(long bytes, boolean slowState);
    }

    public ModelledMachine(long seed, double changesPerLaunch) {
        this.random = new Random(seed);
        this.changesPerLaunch = changesPerLaunch;
    }

    public long nanos() {
        return launches * 1_000_000_000L;
    }

    void changeState() {
        slow = !slow;
    }

    Callable<List<Result>> side(Effect effect) {
        return () -> launch(effect);
    }

    public List<Result> launch(Effect effect) {
        return List.of(launch(effect, ""));
    }

    Side set(String name, int count, Effect effect, String variables) {
        return new Side(
                name,
                Stream.generate(() -> Curve.of(launch(effect, variables), Path.of(name)))
                        .limit(count)
                        .toList());
    }

    private Result launch(Effect effect, String variables) {
        launches++;
        slow ^= random.nextDouble() < changesPerLaunch;
        drift = 0.9 * drift + 0.008 * random.nextGaussian();
        SortedMap<String, String> conditions = new TreeMap<>();
        Facts.CACHE_LINE.put(conditions, slow ? 0.27 : 0.07);
        Facts.COPY.put(conditions, 1.0);
        Facts.ARITHMETIC.put(conditions, Math.exp(drift));
        SortedMap<String, String> details =
                new TreeMap<>(Map.of(Facts.VARIABLES.name(), ("FI_SAME=1 " + variables).strip()));
        List<Row> rows = SIZES.stream()
                .map(bytes -> Row.of(
                        bytes,
                        1,
                        Timing.of(((slow ? 0.4 : 0.16) + (double) bytes / 1e4)
                                * effect.of(bytes, slow)
                                * Math.exp(2 * drift + 0.03 * random.nextGaussian())),
                        org.latencysuite.result.Pattern.PING_PONG,
                        Row.Quality.CLEAN))
                .toList();
        return new Result(
                new Description(
                        new Description.Run(
                                "r" + launches + "-1",
                                "r" + launches,
                                1,
                                1,
                                1,
                                rows.size(),
                                Instant.ofEpochSecond(launches),
                                ""),
                        new Description.Subject(
                                "send_recv", org.latencysuite.result.Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                        List.of(new Place(0, "host", "0", details), new Place(1, "host", "1", details)),
                        new TreeMap<>(),
                        conditions,
                        Optional.empty(),
                        List.of(),
                        List.of()),
                rows,
                Outcome.ENDED);
    }
}
