package org.latencysuite.internal.probe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Row;

/** Searches between the sizes for jumps. It gives no pieces rather than fit across a spoilt reading. */
record RefineProbe() implements Probe {
    private static final int TRIES = 3;

    @Override
    public boolean measuresAfterSweep() {
        return true;
    }

    @Override
    public List<Finding> afterSweep(Curve curve) {
        List<Finding> found = refine(curve);
        // Where the protocol changes doesn't depend on the state, so any one will do.
        for (int tries = 1; tries < TRIES && found.contains(new Finding.NotRefined(Flaw.OTHER_STATE)); tries++) {
            found = refine(curve.inPresentState());
            if (found.getFirst() instanceof Piece) {
                return Stream.concat(found.stream(), Stream.of(new Finding.RefinedInOtherState()))
                        .toList();
            }
        }
        return found;
    }

    private static List<Finding> refine(Curve curve) {
        Plan plan = curve.plan();
        try {
            List<Piece> pieces = Refiner.pieces(
                    plan.counts(),
                    count -> cleanTime(curve, count),
                    plan.sent().shape().size(),
                    plan.specification().operation().pattern());
            return pieces.isEmpty() ? List.of(new Finding.NotRefined(null)) : List.copyOf(pieces);
        } catch (Spoilt e) {
            return List.of(new Finding.NotRefined(e.flaw));
        }
    }

    /** A search takes hundreds of readings, so a busy moment mustn't end it. */
    private static double cleanTime(Curve curve, long count) {
        Row row = curve.measure(count);
        for (int tries = 1; tries < TRIES && row.quality().spoilt().equals(Optional.of(Flaw.LOST_CORE)); tries++) {
            row = curve.measure(count);
        }
        if (row.isSpoilt()) {
            throw new Spoilt(row.quality().spoilt().orElseThrow());
        }
        return row.time().median();
    }

    /** Ends the search, on both ranks at the same point. */
    private static final class Spoilt extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Flaw flaw;

        Spoilt(Flaw flaw) {
            this.flaw = flaw;
        }
    }
}
