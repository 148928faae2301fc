package org.latencysuite.internal.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.latencysuite.Sizes;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Piece;

class RefinerTest {
    private static final List<Long> DOUBLING =
            Arrays.stream(Sizes.parse("1:4M").countsOf(1)).boxed().toList();

    private static List<Piece> refine(long seed, double noise, LongToDoubleFunction curve) {
        Random random = new Random(seed);
        // One reading in a hundred is far out, as after an interruption.
        LongToDoubleFunction noisy = bytes ->
                curve.applyAsDouble(bytes) * (1 + noise * random.nextGaussian()) * (random.nextInt(100) == 0 ? 3 : 1);
        return Refiner.pieces(DOUBLING, noisy, 1, Pattern.PING_PONG);
    }

    @Property(seed = "4", tries = 100)
    void aJumpIsFoundToTheByte(@ForAll @LongRange(min = 100, max = 20_000) long limit, @ForAll long seed) {
        List<Piece> pieces =
                refine(seed, 0.01, bytes -> bytes <= limit ? 0.2 + bytes / 20_000.0 : 2.5 + bytes / 10_000.0);
        assertThat(pieces).extracting(Piece::fromBytes).containsExactly(1L, limit + 1);
        assertThat(pieces.getFirst().toBytes()).isEqualTo(limit);
        assertThat(pieces.getLast().startUpMicroseconds()).isCloseTo(2.5, withinPercentage(10));
        assertThat(pieces.getLast().megabytesPerSecond()).isCloseTo(10_000, withinPercentage(10));
    }

    @Test
    void twoJumpsInOneIntervalAndADropAreAllFound() {
        List<Piece> pieces = refine(
                1, 0.005, bytes -> (bytes > 5000 ? 2 : 1) * (bytes > 7000 ? 3 : 1) * (bytes > 100_000 ? 0.5 : 1));
        assertThat(pieces).extracting(Piece::fromBytes).containsExactly(1L, 5001L, 7001L, 100_001L);
    }

    @Property(seed = "5", tries = 100)
    void aSmoothNoisyCurveHasNoJump(@ForAll long seed) {
        assertThat(refine(seed, 0.05, bytes -> 0.2 + Math.pow((double) bytes, 0.9) / 3000))
                .hasSize(1);
    }
}
