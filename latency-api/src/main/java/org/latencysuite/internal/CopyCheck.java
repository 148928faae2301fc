package org.latencysuite.internal;

import org.latencysuite.mpi.Datatype;
import java.util.Locale;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import org.latencysuite.spi.Verification;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

/**
 * Verifies that the partner's message arrived and nothing else changed. The sender fills its whole buffer with noise,
 * gaps too, and the receiver fills its own with the complement. So a byte that didn't arrive is wrong in every bit, and
 * so is a gap that did.
 */
final class CopyCheck implements Verification {
    private final Layout layout;
    private final Runs runs;
    private final long count;
    private final MemorySegment send;
    private final MemorySegment receive;
    private final boolean first;
    private final boolean receives;

    CopyCheck(
            Layout layout,
            Runs runs,
            long count,
            MemorySegment send,
            MemorySegment receive,
            boolean first,
            boolean receives) {
        this.layout = layout;
        this.runs = runs;
        this.count = count;
        this.send = send;
        this.receive = receive;
        this.first = first;
        this.receives = receives;
    }

    @Override
    public void arrange(long round) {
        long end = layout.bufferBytes(count);
        noise(round, first).write(send, 0, end);
        noise(round, !first).complement().write(receive, 0, end);
    }

    @Override
    public Optional<String> check(long round) {
        if (!receives) {
            return Optional.empty();
        }
        Scan scan = new Scan(noise(round, !first));
        Datatype.Shape shape = layout.shape();
        boolean dense = shape.size() == shape.trueExtent() && shape.size() == shape.extent();
        for (int slot = 0; slot < layout.slots() && count > 0; slot++) {
            long origin = layout.origin(count, slot);
            if (dense) {
                scan.data(origin + runs.start(0), origin + runs.start(0) + layout.bytes(count));
                continue;
            }
            for (long element = 0; element < count; element++) {
                long at = origin + element * shape.extent();
                for (int run = 0; run < runs.count(); run++) {
                    scan.data(at + runs.start(run), at + runs.end(run));
                }
            }
        }
        scan.gap(layout.bufferBytes(count));
        return Optional.ofNullable(scan.problem);
    }

    private static Noise noise(long round, boolean fromFirst) {
        return new Noise(2 * round + (fromFirst ? 0 : 1));
    }

    /** One pass over the receive buffer, which remembers the first wrong byte. */
    private final class Scan {
        private final Noise sent;
        private final Noise untouched;
        private final boolean ascending = layout.shape().extent() >= layout.shape().trueExtent();
        private long checkedUpTo;
        private @Nullable String problem;

        Scan(Noise sent) {
            this.sent = sent;
            this.untouched = sent.complement();
        }

        void data(long from, long to) {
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

        private void expect(Noise expected, long from, long to, String fault) {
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
