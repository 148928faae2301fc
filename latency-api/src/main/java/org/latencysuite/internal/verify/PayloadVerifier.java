package org.latencysuite.internal.verify;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.spi.Verification;

/**
 * Verifies that the partner's message arrived and nothing else changed. The sender fills its whole buffer with a test
 * pattern, gaps too, and the receiver fills its own with the complement. So a byte that didn't arrive is wrong in every
 * bit, and so is a gap that did.
 */
public final class PayloadVerifier implements Verification {
    private final Layout layout;
    private final DataBlocks blocks;
    private final long count;
    private final MemorySegment send;
    private final MemorySegment receive;
    private final Role role;

    /**
     * This rank's part.
     *
     * @param toSendingType where the two sides have different types, copies the message from the receive buffer to the
     *     send buffer
     */
    public record Role(
            boolean first, boolean receives, @Nullable Runnable toSendingType) {}

    /** The layout and the blocks, in ascending order, are those of the receiving side. */
    public PayloadVerifier(
            Layout layout, DataBlocks blocks, long count, MemorySegment send, MemorySegment receive, Role role) {
        this.layout = layout;
        this.blocks = blocks;
        this.count = count;
        this.send = send;
        this.receive = receive;
        this.role = role;
    }

    @Override
    public void arrange(long round) {
        pattern(round, role.first).write(send, 0, send.byteSize());
        if (role.toSendingType != null) {
            // Going the way back puts each byte where it will again land on its own offset.
            pattern(round, role.first).write(receive, 0, receive.byteSize());
            role.toSendingType.run();
        }
        pattern(round, !role.first).complement().write(receive, 0, receive.byteSize());
    }

    @Override
    public Optional<String> check(long round) {
        if (!role.receives) {
            return Optional.empty();
        }
        Scan scan = new Scan(pattern(round, !role.first));
        for (int slot = 0; slot < layout.slots(); slot++) {
            blocks.visit(layout.shape(), layout.origin(count, slot), count, scan);
        }
        scan.gap(layout.bufferBytes(count));
        return Optional.ofNullable(scan.problem);
    }

    private static TestPattern pattern(long round, boolean fromFirst) {
        return new TestPattern(2 * round + (fromFirst ? 0 : 1));
    }

    /** One pass over the receive buffer, which remembers the first wrong byte. */
    private final class Scan implements DataBlocks.Visitor {
        private final TestPattern sent;
        private final TestPattern untouched;
        private final boolean ascending =
                layout.shape().extent() >= layout.shape().trueExtent();
        private long checkedUpTo;
        private @Nullable String problem;

        Scan(TestPattern sent) {
            this.sent = sent;
            this.untouched = sent.complement();
        }

        @Override
        public void data(long from, long to) {
            if (ascending) {
                gap(from);
                checkedUpTo = to;
            }
            expect(sent, from, to, "wrong data arrived");
            if (!ascending) {
                // One element's gap may hold another's data. Undoing what arrived leaves nothing but gap to check.
                untouched.write(receive, from, to);
            }
        }

        void gap(long upTo) {
            expect(untouched, checkedUpTo, upTo, "a gap in the message, or memory beside it, was written");
        }

        private void expect(TestPattern expected, long from, long to, String fault) {
            long at = problem == null ? expected.mismatch(receive, from, to) : -1;
            if (at >= 0) {
                byte found = receive.get(JAVA_BYTE, at);
                int slot = (int) (at / (layout.bufferBytes(count) / layout.slots()));
                problem = String.format(
                        Locale.ROOT,
                        "%s at offset %d%s: expected 0x%02x, found 0x%02x.",
                        found == untouched.at(at) ? "nothing arrived" : fault,
                        at - layout.origin(count, slot),
                        layout.slots() == 1 ? "" : " of message " + (slot + 1) + " in the window",
                        expected.at(at),
                        found);
            }
        }
    }
}
