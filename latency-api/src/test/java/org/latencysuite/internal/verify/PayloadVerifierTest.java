package org.latencysuite.internal.verify;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.mpi.Datatype;

class PayloadVerifierTest {
    /** Two ranks' buffers for a type of two blocks, at offsets {@code low} and {@code low + 12}, of 4 and 8 bytes. */
    private static final class Pair {
        final Layout layout;
        final DataBlocks blocks;
        final long count;
        final MemorySegment from;
        final MemorySegment to;
        final PayloadVerifier receiver;

        Pair(long low, long extent, long count, int slots) {
            this.layout = new Layout(null, new Datatype.Shape(12, low, extent, low, 20), slots);
            this.blocks = new DataBlocks(low, low + 4, low + 12, low + 20);
            this.count = count;
            this.from = buffer();
            this.to = buffer();
            new PayloadVerifier(layout, blocks, count, from, buffer(), new PayloadVerifier.Role(true, false, null))
                    .arrange(5);
            this.receiver = new PayloadVerifier(
                    layout, blocks, count, buffer(), to, new PayloadVerifier.Role(false, true, null));
            receiver.arrange(5);
        }

        MemorySegment buffer() {
            return Arena.ofAuto().allocate(layout.bufferBytes(count));
        }

        Pair transfer() {
            for (int slot = 0; slot < layout.slots(); slot++) {
                blocks.visit(
                        layout.shape(),
                        layout.origin(count, slot),
                        count,
                        (a, b) -> MemorySegment.copy(from, a, to, a, b - a));
            }
            return this;
        }
    }

    @Property(seed = "2", tries = 300)
    void aTrueTransferPassesAndAnyChangedByteFails(
            @ForAll @LongRange(min = -5000, max = 5000) long low,
            @ForAll @LongRange(min = 20, max = 60) long extent,
            @ForAll boolean downwards,
            @ForAll @IntRange(max = 600) int count,
            @ForAll @IntRange(min = 1, max = 3) int slots,
            @ForAll @LongRange(max = Long.MAX_VALUE) long where) {
        Pair good = new Pair(low, downwards ? -extent : extent, count, slots).transfer();
        assertThat(good.receiver.check(5)).isEmpty();

        Pair bad = new Pair(low, downwards ? -extent : extent, count, slots).transfer();
        long at = where % bad.to.byteSize();
        bad.to.set(JAVA_BYTE, at, (byte) (bad.to.get(JAVA_BYTE, at) ^ 4));
        assertThat(bad.receiver.check(5)).isPresent();
    }

    @Test
    void aSkippedTransferIsNamedWithItsOffset() {
        assertThat(new Pair(8, 24, 3, 1).receiver.check(5).orElseThrow()).startsWith("nothing arrived at offset 8:");
    }

    @Test
    void aGapThatWasSentAlongIsNamedWithItsOffset() {
        Pair pair = new Pair(0, 24, 3, 1);
        pair.to.copyFrom(pair.from);
        assertThat(pair.receiver.check(5).orElseThrow()).contains("gap", "offset 4:");
    }

    @Test
    void anotherRoundsDataFails() {
        assertThat(new Pair(0, 24, 3, 1).transfer().receiver.check(6)).isPresent();
    }

    @Test
    void aBufferTooLargeToCountThrowsInsteadOfWrapping() {
        Layout layout = new Layout(null, new Datatype.Shape(8, 0, 1L << 40, 0, 8), 1);
        assertThatThrownBy(() -> layout.bufferBytes(1L << 30)).isInstanceOf(ArithmeticException.class);
    }
}
