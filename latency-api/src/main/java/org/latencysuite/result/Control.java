package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.latencysuite.internal.facts.Facts;

/**
 * The state of the machine, as shown by work that involves no MPI. Times whose controls disagree can't be compared: the
 * machine differed, whatever else did. It can't see a network's load.
 *
 * @param cacheLineMicroseconds a cache line's way from one rank's core to the other's, which is the floor of a message
 *     between them; NaN between hosts
 * @param copyMicroseconds a copy of 64 KiB of memory, on the slower rank
 * @param arithmeticMicroseconds a fixed chain of dependent arithmetic, on the slower rank
 */
public record Control(double cacheLineMicroseconds, double copyMicroseconds, double arithmeticMicroseconds) {
    // The most by which two results' controls may differ, and then two that only resemble each other. A copy also
    // varies with where its memory lies. A busy sibling thread slows MPI two or three times as much as the arithmetic.
    private static final Control CLOSELY = new Control(1.1, 1.5, 1.03);
    private static final Control ROUGHLY = new Control(1.26, 2.6, 1.26);

    /** Densest among so many candidates is dense enough, and sorting stays linear. */
    private static final int MOST_CENTRES = 32;

    /** Returns the control that a result's {@linkplain Description#facts facts} state, if they do. */
    public static Optional<Control> in(Map<String, String> facts) {
        double arithmetic = Facts.ARITHMETIC.in(facts);
        return Double.isNaN(arithmetic)
                ? Optional.empty()
                : Optional.of(new Control(Facts.CACHE_LINE.in(facts), Facts.COPY.in(facts), arithmetic));
    }

    /** Returns the median of each part of one or more controls, over those that have it. */
    public static Control median(Collection<Control> controls) {
        Median median = new Median();
        return new Control(
                median.evaluate(controls.stream()
                        .mapToDouble(Control::cacheLineMicroseconds)
                        .toArray()),
                median.evaluate(
                        controls.stream().mapToDouble(Control::copyMicroseconds).toArray()),
                median.evaluate(controls.stream()
                        .mapToDouble(Control::arithmeticMicroseconds)
                        .toArray()));
    }

    /**
     * Sorts things into states of the machine, the most frequent first. Those of one state resemble one of them, and
     * keep their order. One without a control goes with the first.
     */
    public static <T> List<List<T>> states(List<T> things, Function<T, Optional<Control>> controlOf) {
        record Placed<T>(T thing, Control control) {}
        Control unknown = new Control(Double.NaN, Double.NaN, Double.NaN);
        List<Placed<T>> left = things.stream()
                .map(thing -> new Placed<>(thing, controlOf.apply(thing).orElse(unknown)))
                .collect(Collectors.toCollection(ArrayList::new));
        List<List<T>> states = new ArrayList<>();
        while (!left.isEmpty()) {
            Control centre = densest(left.stream()
                            .map(Placed::control)
                            .filter(one -> !one.equals(unknown))
                            .toList())
                    .orElse(unknown);
            states.add(left.stream()
                    .filter(one -> centre.resembles(one.control))
                    .map(Placed::thing)
                    .toList());
            left.removeIf(one -> centre.resembles(one.control));
        }
        return states;
    }

    private static Optional<Control> densest(List<Control> controls) {
        Optional<Control> best = Optional.empty();
        long most = 0;
        for (int i = 0; i < controls.size(); i += Math.ceilDiv(controls.size(), MOST_CENTRES)) {
            long near = controls.stream().filter(controls.get(i)::resembles).count();
            if (near > most) {
                most = near;
                best = Optional.of(controls.get(i));
            }
        }
        return best;
    }

    /** Names the state by its most telling part, as in "a cache line takes 0.07 us". */
    public String inWords() {
        boolean hasLine = !Double.isNaN(cacheLineMicroseconds);
        return String.format(
                Locale.ROOT,
                hasLine ? "a cache line takes %.3f us" : "the control's arithmetic takes %.2f us",
                hasLine ? cacheLineMicroseconds : arithmeticMicroseconds);
    }

    /**
     * Returns whether both are of one state, so that their times can be compared. One that either lacks doesn't count.
     */
    public boolean agreesWith(Control other) {
        return distanceTo(other, CLOSELY) <= 1;
    }

    /**
     * Returns whether both are roughly of one state. That allows for the scatter of a single reading, and for drift
     * that an interval over many readings will hold.
     */
    public boolean resembles(Control other) {
        return distanceTo(other, ROUGHLY) <= 1;
    }

    private double distanceTo(Control other, Control factors) {
        return Math.max(
                distance(cacheLineMicroseconds, other.cacheLineMicroseconds, factors.cacheLineMicroseconds),
                Math.max(
                        distance(copyMicroseconds, other.copyMicroseconds, factors.copyMicroseconds),
                        distance(
                                arithmeticMicroseconds, other.arithmeticMicroseconds, factors.arithmeticMicroseconds)));
    }

    /** Says how another state differs from this one, as in "a cache line took 0.27 us instead of 0.07". */
    public String differenceTo(Control other) {
        double distance = distanceTo(other, ROUGHLY);
        if (Double.isNaN(other.cacheLineMicroseconds) && !Double.isNaN(cacheLineMicroseconds)) {
            return "a rank didn't keep up with the control";
        } else if (agreesWith(other)) {
            return "one rank's speed differed";
        } else if (distance
                == distance(cacheLineMicroseconds, other.cacheLineMicroseconds, ROUGHLY.cacheLineMicroseconds)) {
            return instead("a cache line", other.cacheLineMicroseconds, cacheLineMicroseconds);
        } else if (distance
                == distance(arithmeticMicroseconds, other.arithmeticMicroseconds, ROUGHLY.arithmeticMicroseconds)) {
            return instead("the control's arithmetic", other.arithmeticMicroseconds, arithmeticMicroseconds);
        }
        return instead("a copy of 64 KiB", other.copyMicroseconds, copyMicroseconds);
    }

    private static double distance(double a, double b, double factor) {
        return Double.isNaN(a / b) ? 0 : Math.abs(Math.log(a / b)) / Math.log(factor);
    }

    private static String instead(String what, double was, double usual) {
        return String.format(
                Locale.ROOT,
                was < 0.1 && usual < 0.1 ? "%s took %.3f us instead of %.3f" : "%s took %.2f us instead of %.2f",
                what,
                was,
                usual);
    }
}
