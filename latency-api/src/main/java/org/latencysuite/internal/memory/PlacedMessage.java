package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.verify.PayloadVerifier;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Verification;

/** A message of one size at one place in memory: what a primitive is handed, and the standard way to verify it. */
public final class PlacedMessage implements Message, Verification {
    private final Comm self;
    private final Plan plan;
    private final BufferSlot slot;
    private final long count;
    private final Buffers region;
    private final @Nullable Buffers heapRegion;
    private final PayloadVerifier verifier;

    PlacedMessage(Comm self, boolean first, Plan plan, DataBlocks received, BufferSlot slot, long count) {
        this.self = self;
        this.plan = plan;
        this.slot = slot;
        this.count = count;
        this.region = slot.arrays().aligned().slice(slot.base(), plan.messageBytes(count));
        this.heapRegion = slot.heap().isEmpty() ? null : slot.heap().get().slice(slot.base(), plan.messageBytes(count));
        PayloadVerifier.Role role = new PayloadVerifier.Role(
                first, plan.specification().primitive().receives(first), plan.twoTypes() ? this::toSendingType : null);
        this.verifier = new PayloadVerifier(plan.received(), received, count, region.send(), region.receive(), role);
    }

    @Override
    public Part[] outgoing() {
        return wireParts(plan.sent(), slot.wire().whole().send(), slot.wire().sendSkip());
    }

    @Override
    public Part[] incoming() {
        return wireParts(
                plan.received(), slot.wire().whole().receive(), slot.wire().receiveSkip());
    }

    @Override
    public MemorySegment sendMemory() {
        return onTheWire().send();
    }

    @Override
    public MemorySegment receiveMemory() {
        return onTheWire().receive();
    }

    @Override
    public long bytes() {
        return plan.sent().bytes(count);
    }

    @Override
    public void arrange(long round) {
        verifier.arrange(round);
        if (heapRegion != null) {
            heapRegion.send().copyFrom(region.send());
            heapRegion.receive().copyFrom(region.receive());
            region.send().fill((byte) 0);
        }
    }

    /** It is the application's array that counts, wherever the data has been on its way there. */
    @Override
    public Optional<String> check(long round) {
        if (heapRegion != null) {
            region.receive().copyFrom(heapRegion.receive());
        }
        return verifier.check(round);
    }

    /** Writes the data to send, with bytes that are ordinary numbers in every type. */
    public void rewrite(long round) {
        (heapRegion != null ? heapRegion : region).send().fill((byte) (0x3f + round % 2));
    }

    /** Frees the buffers, if they were this message's alone. */
    public void free() {
        slot.free();
    }

    BufferSlot slot() {
        return slot;
    }

    private Part[] wireParts(Layout layout, MemorySegment buffer, long skip) {
        return plan.packed().isPresent()
                ? parts(plan.packed().get(), buffer, skip, bytes())
                : parts(layout, buffer, skip + slot.base(), count);
    }

    /** Cuts the message in each slot into segments whose counts differ by at most one. The empty message stays one. */
    private Part[] parts(Layout layout, MemorySegment buffer, long base, long elements) {
        int each = elements == 0 ? 1 : plan.segments();
        Part[] parts = new Part[Math.multiplyExact(layout.slots(), each)];
        for (int message = 0; message < layout.slots(); message++) {
            long displacement = base + layout.origin(elements, message);
            for (int segment = 0; segment < each; segment++) {
                int inSegment = Math.toIntExact(elements / each + (segment < elements % each ? 1 : 0));
                parts[message * each + segment] = self.mpi().part(buffer, displacement, inSegment, layout.datatype());
                displacement += inSegment * layout.shape().extent();
            }
        }
        return parts;
    }

    private Buffers onTheWire() {
        return plan.packed().isPresent()
                ? slot.wire().aligned().slice(0, plan.packed().get().bufferBytes(bytes()))
                : region;
    }

    private void toSendingType() {
        Part[] from = parts(plan.received(), region.receive(), 0, count);
        Part[] to = parts(plan.sent(), region.send(), 0, count);
        for (int i = 0; i < from.length; i++) {
            TypeMaps.copy(self, from[i], to[i]);
        }
    }
}
