package org.latencysuite.io.compare;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.latencysuite.result.Result;

/** Runs a {@link Versus} on launches that were recorded, with the clock going by their recorded length. */
public final class Replay {
    private Replay() {}

    /** How one comparison ended. */
    public record Trial(Verdict verdict, double seconds) {}

    /** Each side takes its next launch from its iterator, which may be one for both. */
    public static Trial of(
            Iterator<Result> baseline, Iterator<Result> candidate, double secondsPerLaunch, Random random)
            throws IOException, InterruptedException {
        AtomicLong nanos = new AtomicLong();
        Function<Iterator<Result>, Callable<List<Result>>> side = launches -> () -> {
            nanos.addAndGet((long) (1e9 * secondsPerLaunch));
            return List.of(launches.next());
        };
        Comparison comparison = Versus.of("a", side.apply(baseline))
                .against("b", side.apply(candidate))
                .run(new Versus.Listener() {}, nanos::get, random);
        return new Trial(comparison.verdict(), (double) nanos.get() / 1e9);
    }
}
