package org.latencysuite.internal.team;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * The leader's clock, as each member of a team can read it. The ranks of a machine share their clock. Between machines
 * it is passed down a tree, by messages there and back, and passed again before the clocks can have drifted apart.
 */
public final class CommonClock {
    private static final int EXCHANGES = 24;
    private static final long SHORTEST_SPELL_NANOS = 2_000_000;
    private static final long LONGEST_SPELL_NANOS = 100_000_000;

    /** A quartz's rate changes with its temperature, and NTP changes it too, so older readings are forgotten. */
    private static final long MEMORY_NANOS = 2_000_000_000;

    /** What is allowed for until the drift has been measured. */
    private static final double WORST_DRIFT = 100e-6;

    private static final long ASKS = 1;
    private static final long IS_DONE = 0;

    private final Team team;
    private final LongSupplier own;
    private final int parent;
    private final List<Integer> children = new ArrayList<>();
    private final Deque<Fix> fixes = new ArrayDeque<>();

    /** Until readings show otherwise: a container may have a clock of its own. */
    private boolean sharesParentsClock;

    private Fix fix = new Fix(0, 0, 0, 0);
    private long due = Long.MIN_VALUE;
    private long uncertaintyNanos;

    /**
     * At the moment {@code at} of the own clock, the common one was ahead by {@code offset}.
     *
     * @param drift how much that grows in a nanosecond
     * @param error the most by which the offset may be wrong
     */
    private record Fix(long at, long offset, double drift, long error) {
        long toCommon(long time) {
            return time + offset + Math.round(drift * (double) (time - at));
        }
    }

    /** {@code machines} tells for each member which machine it is on. */
    public CommonClock(Team team, LongSupplier own, List<String> machines) {
        this.team = team;
        this.own = own;
        Map<String, Integer> firstOfMachine = new HashMap<>();
        List<Integer> firsts = new ArrayList<>();
        int[] parents = new int[machines.size()];
        for (int member = 0; member < parents.length; member++) {
            Integer first = firstOfMachine.putIfAbsent(machines.get(member), member);
            if (first == null) {
                firsts.add(member);
            }
            parents[member] = first != null ? first : member == 0 ? -1 : firsts.get(firsts.size() / 2 - 1);
        }
        // Other machines come first, since they have children of their own waiting.
        IntStream.range(0, parents.length)
                .filter(member -> parents[member] == team.index())
                .boxed()
                .sorted(Comparator.comparing(member -> !firsts.contains(member)))
                .forEach(children::add);
        this.parent = parents[team.index()];
        this.sharesParentsClock = parent < 0 || machines.get(parent).equals(machines.get(team.index()));
    }

    /** Returns the same moment on all members, each by its own clock: so long after the last of them has called. */
    public long agreeOnMoment(long leadNanos) {
        long now = team.max(fix.toCommon(own.getAsLong()));
        if (now >= due) {
            synchronise();
            now = team.max(fix.toCommon(own.getAsLong()));
        }
        long roughly = now + leadNanos - fix.offset;
        return roughly - Math.round(fix.drift * (double) (roughly - fix.at));
    }

    /** Returns the most by which any member's reading may be off. It is the same on all. */
    public long uncertaintyNanos() {
        return uncertaintyNanos;
    }

    private void synchronise() {
        long spell = parent < 0 ? Long.MAX_VALUE : follow();
        for (int child : children) {
            while (team.receiveFrom(child) == ASKS) {
                team.sendTo(child, own.getAsLong());
            }
            for (long word : new long[] {fix.at, fix.offset, Double.doubleToRawLongBits(fix.drift), fix.error}) {
                team.sendTo(child, word);
            }
        }
        uncertaintyNanos = team.max(fix.error);
        long shortest = team.min(spell);
        due = shortest == Long.MAX_VALUE ? shortest : team.max(fix.toCommon(own.getAsLong())) + shortest;
    }

    /** Takes the parent's time, and returns how long that will do. */
    private long follow() {
        // The parent read its clock between the question and the answer, which bounds the difference on both sides.
        long least = Long.MIN_VALUE;
        long most = Long.MAX_VALUE;
        long now = 0;
        for (int i = 0; i < EXCHANGES && (!sharesParentsClock || due == Long.MIN_VALUE); i++) {
            long asked = own.getAsLong();
            team.sendTo(parent, ASKS);
            long theirs = team.receiveFrom(parent);
            now = own.getAsLong();
            least = Math.max(least, theirs - now);
            most = Math.min(most, theirs - asked);
        }
        team.sendTo(parent, IS_DONE);
        Fix ofParent = new Fix(
                team.receiveFrom(parent),
                team.receiveFrom(parent),
                Double.longBitsToDouble(team.receiveFrom(parent)),
                team.receiveFrom(parent));
        sharesParentsClock &= least <= 0 && most >= 0;
        if (sharesParentsClock) {
            fix = ofParent;
            return Long.MAX_VALUE;
        }
        long offset = ofParent.toCommon(now + least + (most - least) / 2) - now;
        return adopt(new Fix(now, offset, 0, ofParent.error + Math.abs(most - least) / 2));
    }

    /** Finds the drift since the oldest good reading. It is trusted for no longer than it was measured over. */
    private long adopt(Fix latest) {
        fixes.removeIf(earlier -> latest.at - earlier.at > MEMORY_NANOS || earlier.error > 2 * latest.error);
        fixes.add(latest);
        Fix oldest = fixes.getFirst();
        long base = latest.at - oldest.at;
        long spell = Math.clamp(base / 4, SHORTEST_SPELL_NANOS, LONGEST_SPELL_NANOS);
        double doubt = (double) (latest.error + oldest.error) / (double) base;
        boolean known = doubt < WORST_DRIFT;
        double drift = known ? (double) (latest.offset - oldest.offset) / (double) base : 0;
        spell = known ? spell : SHORTEST_SPELL_NANOS;
        fix = new Fix(
                latest.at,
                latest.offset,
                drift,
                latest.error + Math.round((known ? doubt : WORST_DRIFT) * (double) spell));
        return spell;
    }
}
