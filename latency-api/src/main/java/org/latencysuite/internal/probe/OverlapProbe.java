package org.latencysuite.internal.probe;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.sampling.Computation;
import org.latencysuite.internal.sampling.Timed;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;

/** Samples a computation as long as the transfer, and both together, in turn with the transfer alone. */
record OverlapProbe(boolean first) implements Probe {
    @Override
    public Optional<Gauge> at(Size size) {
        // A rank that only answers doesn't compute: that would delay the answer, which isn't the question.
        return Optional.of(new OverlapGauge(
                size, new Computation(first || size.pattern().isDuplex() || size.pattern() == Pattern.COLLECTIVE)));
    }

    private static final class OverlapGauge implements Gauge {
        private final Computation computation;
        private final Timed transfer;
        private final Timed alone;
        private final Timed together;
        private long steps = 20;

        OverlapGauge(Size size, Computation computation) {
            this.computation = computation;
            this.transfer = size.transfer(null);
            this.alone = size.withoutTransfer(computation);
            this.together = size.transfer(computation);
            computation.setSteps(steps);
        }

        @Override
        public String name() {
            return Facts.OVERLAP.name();
        }

        @Override
        public List<Timed> companions() {
            return List.of(alone, together);
        }

        @Override
        public double calibrate(double firstEstimate, ToDoubleFunction<Timed> estimator) {
            double roundNanos = firstEstimate;
            for (int pass = 0; pass < 3; pass++) {
                // The first rounds after verification find cold caches, and the computation is to match a warm one.
                roundNanos = Math.min(roundNanos, estimator.applyAsDouble(transfer));
            }
            steps = 1000;
            for (int pass = 0; pass < 2; pass++) {
                computation.setSteps(steps);
                steps = Math.max(1, Math.round((double) steps * roundNanos / estimator.applyAsDouble(alone)));
            }
            computation.setSteps(steps);
            return roundNanos;
        }

        @Override
        public Optional<Secondary> result(Timing ofTransfer, List<Timing> companions) {
            return Optional.of(Overlap.of(steps, ofTransfer, companions.get(0), companions.get(1))
                    .asSecondary());
        }
    }
}
