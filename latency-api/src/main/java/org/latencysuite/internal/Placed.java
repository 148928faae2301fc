package org.latencysuite.internal;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Verification;

/** A message of one size at one place in memory: what a primitive is handed, and the standard way to verify it. */
final class Placed implements Message, Verification {
    private final Mpi mpi;
    private final Plan plan;
    private final Storage.Spot spot;
    private final long count;
    private final int segments;
    private final Buffers region;
    private final Optional<Buffers> heapRegion;
    private final CopyCheck copy;

    Placed(OpenLink link, Settings settings, Plan plan, Runs received, Storage.Spot spot, long count) {
        this.mpi = link.mpi();
        this.plan = plan;
        this.spot = spot;
        this.count = count;
        this.segments = settings.segments;
        this.region = spot.arrays().slice(spot.base(), plan.messageBytes(count));
        this.heapRegion = spot.heap().isEmpty()
                ? Optional.empty()
                : Optional.of(spot.heap().get().slice(spot.base(), plan.messageBytes(count)));
        Runnable toSendingType = plan.twoTypes() ? () -> toSendingType(link.control()) : null;
        CopyCheck.Role role =
                new CopyCheck.Role(link.first(), settings.primitive.receives(link.first()), toSendingType);
        this.copy = new CopyCheck(plan.received(), received, count, region.send(), region.receive(), role);
    }

    @Override
    public Part[] outgoing() {
        return parts(plan.sent(), spot.wire().send());
    }

    @Override
    public Part[] incoming() {
        return parts(plan.received(), spot.wire().receive());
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
        copy.arrange(round);
        if (heapRegion.isPresent()) {
            heapRegion.get().send().copyFrom(region.send());
            heapRegion.get().receive().copyFrom(region.receive());
            region.send().fill((byte) 0);
        }
    }

    /** It is the application's array that counts, wherever the data has been on its way there. */
    @Override
    public Optional<String> check(long round) {
        if (heapRegion.isPresent()) {
            region.receive().copyFrom(heapRegion.get().receive());
        }
        return copy.check(round);
    }

    /** Writes the data to send, with bytes that are ordinary numbers in every type. */
    void rewrite(long round) {
        heapRegion.orElse(region).send().fill((byte) (0x3f + round % 2));
    }

    private Part[] parts(Layout layout, MemorySegment buffer) {
        return plan.packed().isPresent()
                ? plan.packed().get().parts(mpi, buffer, 0, bytes(), segments)
                : layout.parts(mpi, buffer, spot.base(), count, segments);
    }

    private Buffers onTheWire() {
        return plan.packed()
                .map(layout -> spot.wire().slice(0, layout.bufferBytes(bytes())))
                .orElse(region);
    }

    private void toSendingType(Control control) {
        Part[] from = plan.received().parts(mpi, region.receive(), 0, count, segments);
        Part[] to = plan.sent().parts(mpi, region.send(), 0, count, segments);
        for (int i = 0; i < from.length; i++) {
            control.copy(from[i], to[i]);
        }
    }
}
