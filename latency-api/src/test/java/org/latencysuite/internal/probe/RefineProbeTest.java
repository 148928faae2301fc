package org.latencysuite.internal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.plan.Bytes;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Operation;
import org.latencysuite.internal.plan.Packing;
import org.latencysuite.internal.plan.Payload;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Settings;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.plan.World;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;
import org.latencysuite.testing.Results;

class RefineProbeTest {
    /**
     * A curve with a jump at 3000 bytes, in a machine that leaves so many states after five readings in each. The third
     * loses its core.
     */
    private static final class Restless implements Probe.Curve {
        private int statesLeft;
        private int readings;

        Restless(int statesLeft) {
            this.statesLeft = statesLeft;
        }

        @Override
        public Plan plan() {
            Payload payload = new Payload(
                    new Bytes(), Optional.empty(), _ -> new long[] {1024, 2048, 4096, 8192}, Packing.BuiltIn.NONE);
            Specification specification = new Specification(
                    new Operation.OfPair(PingPong.plain()), payload, new World(), List.of(), Map.of(), Settings.USUAL);
            Datatype bytes = InMemoryMpi.alone().datatype(Basic.BYTE);
            Layout layout = new Layout(bytes, bytes.shape(), 1);
            return Plan.of(specification, layout, layout, layout, new Plan.Limits("", Long.MAX_VALUE, 0));
        }

        @Override
        public Row measure(long count) {
            if (++readings == 3) {
                return Results.spoilt(count, 100);
            }
            boolean away = statesLeft > 0 && readings > 5;
            Row.Quality quality =
                    away ? new Row.Quality(Map.of(), List.of(), Optional.of(Flaw.OTHER_STATE)) : Row.Quality.CLEAN;
            return Row.of(count, 1, Timing.of((count < 3000 ? 1 : 2) * (away ? 3 : 1)), Pattern.PING_PONG, quality);
        }

        @Override
        public Probe.Curve inPresentState() {
            statesLeft--;
            readings = 0;
            return this;
        }
    }

    @Test
    void aSearchThatLosesItsStateStartsAgainInAnotherAndSaysSo() {
        List<Finding> steady = new RefineProbe().afterSweep(new Restless(0));
        assertThat(steady).hasSize(2).hasOnlyElementsOfType(Piece.class);
        assertThat(new RefineProbe().afterSweep(new Restless(2)))
                .containsExactly(steady.get(0), steady.get(1), new Finding.RefinedInOtherState());
    }

    @Test
    void nothingIsFittedAcrossAChange() {
        assertThat(new RefineProbe().afterSweep(new Restless(3)))
                .containsExactly(new Finding.NotRefined(Flaw.OTHER_STATE));
    }
}
