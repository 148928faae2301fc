package org.latencysuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SizesTest {
    @Test
    void theDefaultSweepOfBytesHas48Sizes() {
        long[] counts = Sizes.sweep().countsOf(1);
        assertThat(counts)
                .hasSize(48)
                .startsWith(1, 2, 4)
                .contains(65_536, 131_072, 196_608)
                .endsWith(2_097_152);
    }

    @Test
    void aStepIsAtLeastOneElement() {
        assertThat(Sizes.sweep().countsOf(500_000)).containsExactly(1, 2, 3, 4);
    }

    @Test
    void sizesRoundDownToWholeElementsButToAtLeastOne() {
        assertThat(Sizes.bytes(0, 1, 8, 15, 16, 100).countsOf(8)).containsExactly(0, 1, 2, 12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4M", "4m", "4MB", "4MiB", " 4 mib ", "4096K", "4194304", "4194304B", "4.0M"})
    void aSizeMayBeTypedInManyWays(String text) {
        assertThat(Sizes.parseBytes(text)).isEqualTo(4L << 20);
    }

    @Test
    void listsAndRangesMix() {
        assertThat(Sizes.parse("0:4, 1.5K,3K:12K").countsOf(1)).containsExactly(0, 1, 2, 4, 1536, 3072, 6144, 12_288);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4X|not a size",
                "-1|not a size",
                "8,|not a size",
                "1,024|ambiguous",
                "1.3|whole number",
                "99999999999T|2^63",
                "4M:1|smaller size first"
            })
    void aBadSizeIsRefusedWithItsReason(String text, String reason) {
        assertThatThrownBy(() -> Sizes.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void tooManySizesAreRefusedBeforeTheyAreMade() {
        assertThatThrownBy(() -> Sizes.sweep(1, 1, Long.MAX_VALUE)).hasMessageContaining("limit is 100000");
    }

    @Property(seed = "1", tries = 300)
    void aSweepRisesAndStaysWithinItsMaximum(
            @ForAll @LongRange(min = 1, max = 1 << 20) long stepFrom,
            @ForAll @LongRange(min = 1000, max = 1 << 20) long step,
            @ForAll @LongRange(min = 1, max = 1 << 22) long maximum,
            @ForAll @LongRange(min = 1, max = 100_000) long element) {
        long[] counts = Sizes.sweep(stepFrom, step, maximum).countsOf(element);
        assertThat(counts).isSorted().doesNotHaveDuplicates().startsWith(1);
        assertThat(counts[counts.length - 1] * element).isLessThanOrEqualTo(Math.max(maximum, element));
    }
}
