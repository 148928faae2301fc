package org.latencysuite.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Timing;

class SpeedChangeTest {
    private static Timing steady(double microseconds) {
        return Timing.of(DoubleStream.generate(() -> microseconds).limit(11).toArray());
    }

    private static Optional<String> since(Timing atStart, double... later) {
        return SpeedChange.since(
                atStart, Arrays.stream(later).mapToObj(SpeedChangeTest::steady).iterator()::next);
    }

    @Test
    void aLastingChangeEitherWayIsNamedWithBothTimes() {
        assertThat(since(steady(0.11), 0.36, 0.37).orElseThrow()).contains("0.110 us at the start and 0.370 us");
        assertThat(since(steady(0.37), 0.11, 0.11)).isPresent();
    }

    @Test
    void driftABurstAndScatterAreNot() {
        assertThat(since(steady(1), 1.1)).isEmpty();
        assertThat(since(steady(1), 3, 1)).isEmpty();
        assertThat(since(Timing.of(0.5, 0.5, 1, 1, 2, 2), 1.5)).isEmpty();
    }

    @Test
    void tooFewSamplesAreNotEvenMeasuredAgain() {
        assertThat(since(Timing.of(1, 1, 1))).isEmpty();
    }
}
