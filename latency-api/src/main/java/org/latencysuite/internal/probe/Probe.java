package org.latencysuite.internal.probe;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.sampling.Computation;
import org.latencysuite.internal.sampling.Timed;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;

/** Something that is measured beside a variant's times, and adds to its result. {@link Probes} lists them. */
public interface Probe {
    /** Returns what it measures at one size, if anything. */
    default Optional<Gauge> at(Size size) {
        return Optional.empty();
    }

    /** Returns whether {@link #afterSweep} has to be called. */
    default boolean measuresAfterSweep() {
        return false;
    }

    /** Measures more once all sizes have their rows, and returns what it concludes. */
    default List<Finding> afterSweep(Curve curve) {
        return List.of();
    }

    /** A variant at one size, as a probe may use it while it is prepared. */
    interface Size {
        Pattern pattern();

        boolean stepped();

        /** Returns the transfer, with this computation between the halves of each round, or none. */
        Timed transfer(@Nullable Computation between);

        /** Returns the same loop without the transfer. */
        Timed withoutTransfer(Computation alone);

        /** Times each round by itself, on this rank's clock. */
        void timeEach(long[] nanos, int rounds);

        /** Returns the time to report for a round of so many nanoseconds. */
        double microseconds(double roundNanos);
    }

    /** A probe's work at one size. */
    interface Gauge {
        /** Returns the name under which a row keeps its result. */
        String name();

        /** Returns what is to take its samples in turn with the transfer. */
        default List<Timed> companions() {
            return List.of();
        }

        /** Returns all that it will time, for the warm-up. */
        default List<Timed> toWarmUp() {
            return companions();
        }

        /** Sets itself up for a transfer whose round takes this long, and returns that or a better estimate. */
        double calibrate(double roundNanos, ToDoubleFunction<Timed> estimator);

        /** Returns whether {@link #measure} has to be called. */
        default boolean measuresApart() {
            return false;
        }

        /** Measures what can't be sampled in turn with the transfer. It comes after the samples, and may come again. */
        default void measure() {}

        /** Returns its result, if it has one yet. It makes no MPI call. */
        Optional<Secondary> result(Timing transfer, List<Timing> companions);
    }

    /** A variant's times against its sizes. */
    interface Curve {
        Plan plan();

        /** Measures one more size, in the state of the machine that the rows are of. */
        Row measure(long count);

        /** Returns the same curve in the state that the machine is in now. */
        Curve inPresentState();
    }
}
