package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Packing;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Memory;
import org.latencysuite.spi.Transfer;

/**
 * The memory of one benchmark. The arrays hold the data as its datatype lays it out. The primitive works on the wire
 * buffers, which are the arrays themselves unless the data is packed. With {@code heap}, Java arrays mirror the arrays.
 */
public final class Storage {
    private final BufferPool pool;
    private final Plan plan;
    private final BufferPolicy policy;
    private final Comm self;
    private final boolean first;
    private final DataBlocks sentBlocks;
    private final DataBlocks receivedBlocks;
    private final DataBlocks blocksToCopyOut;
    private final DataBlocks blocksToCopyIn;
    private final Optional<Buffers> heap;
    private final Set<Long> touchedFor = new HashSet<>();
    private BufferSlot.Placed arrays;
    private BufferSlot.Placed wire;

    /** Takes its buffers from the pool. It sends only to itself on {@code comm}. */
    public Storage(BufferPool pool, Plan plan, Comm comm, boolean first) {
        Specification specification = plan.specification();
        this.pool = pool;
        this.plan = plan;
        this.policy = specification.get(Facts.BUFFERS);
        this.self = comm;
        this.first = first;
        this.sentBlocks = TypeMaps.byAddress(comm, plan.sent());
        this.receivedBlocks = plan.twoTypes() ? TypeMaps.byAddress(comm, plan.received()) : sentBlocks;
        boolean javaPacks = specification.payload().packing() == Packing.BuiltIn.JAVA;
        this.blocksToCopyOut = javaPacks ? TypeMaps.inPackingOrder(comm, plan.sent()) : sentBlocks;
        this.blocksToCopyIn = !plan.twoTypes()
                ? blocksToCopyOut
                : javaPacks ? TypeMaps.inPackingOrder(comm, plan.received()) : receivedBlocks;
        this.arrays = new BufferSlot.Placed(pool.arrays(plan));
        this.wire = plan.packed().isPresent() ? new BufferSlot.Placed(pool.packed(plan)) : arrays;
        this.heap = specification.get(Facts.HEAP) ? Optional.of(pool.heap()) : Optional.empty();
    }

    /** Returns the send buffer for a primitive that holds on to it, as one with a window does. */
    public MemorySegment lastingSendBuffer() {
        return lastingWire().send();
    }

    public MemorySegment lastingReceiveBuffer() {
        return lastingWire().receive();
    }

    /** Replaces the buffers for which the primitive brings its own. */
    public void takeOver(Transfer transfer) {
        Buffers ours = wire.whole();
        place(new BufferSlot.Placed(
                new Buffers(own(transfer.sendBuffer(), ours.send()), own(transfer.receiveBuffer(), ours.receive()))));
    }

    /**
     * Makes messages start on a page in a primitive's own memory too: some processors copy between unequally aligned
     * buffers ten times as slowly. A place has to be the same in both ranks' buffers, so the second's memory decides.
     *
     * @return whether that aligns them on this rank
     */
    public boolean align(LongUnaryOperator ofSecondRank) {
        Buffers whole = wire.whole();
        long sendSkip = ofSecondRank.applyAsLong(toNextPage(whole.send()));
        long receiveSkip = ofSecondRank.applyAsLong(toNextPage(whole.receive()));
        place(new BufferSlot.Placed(whole, sendSkip, receiveSkip));
        return sendSkip == toNextPage(whole.send()) && receiveSkip == toNextPage(whole.receive());
    }

    /** Writes rotating buffers once, since a page that was never written reads faster. */
    public void touchIfRotating() {
        if (policy == BufferPolicy.ROTATING) {
            arrays.whole().fill();
        }
    }

    /** Returns whether every round has its message in another place. */
    public boolean moves() {
        return policy == BufferPolicy.ROTATING || policy == BufferPolicy.FRESH;
    }

    /**
     * Returns how many untimed rounds of this size it takes until it has been on every page that it will ever be on. A
     * rank faults on its partner's pages too, where MPI shares them, and only a transfer gets there.
     */
    public long roundsToTouchAllPages(long count) {
        long bytes = plan.messageBytes(count);
        boolean isNew = policy == BufferPolicy.ROTATING && count > 0 && touchedFor.add(Math.max(bytes, Layout.PAGE));
        return isNew ? BufferPool.placesOnAllPages(bytes, plan.arrayBytes()) : 0;
    }

    /**
     * Returns the message of the next round. Both ranks move alike, so a place in one's buffer is that in the other's.
     */
    public PlacedMessage next(long count) {
        long bytes = plan.messageBytes(count);
        BufferSlot slot = policy == BufferPolicy.FRESH
                ? fresh(count)
                : new BufferSlot(
                        arrays,
                        policy == BufferPolicy.ROTATING ? pool.rotate(bytes, plan.arrayBytes()) : 0,
                        wire,
                        heap,
                        List.of());
        return new PlacedMessage(self, first, plan, receivedBlocks, slot, count);
    }

    /** Returns the copying that belongs around each round of this size, if any does. */
    public Optional<PackingSteps> packing(Comm data, long count) {
        return plan.specification().copies()
                ? Optional.of(new PackingSteps(plan, data, count, blocksToCopyOut, blocksToCopyIn))
                : Optional.empty();
    }

    private Buffers lastingWire() {
        if (policy == BufferPolicy.FRESH) {
            throw new UnsupportedOperationException("this primitive registers its buffers once, as a window does, so it"
                    + " can't have fresh ones in every round.");
        }
        return wire.whole();
    }

    private void place(BufferSlot.Placed newWire) {
        wire = newWire;
        arrays = plan.packed().isPresent() ? arrays : wire;
    }

    private BufferSlot fresh(long count) {
        List<Memory> owned = new ArrayList<>();
        BufferSlot.Placed fresh = new BufferSlot.Placed(pool.allocate(plan, plan.messageBytes(count), owned));
        BufferSlot.Placed packed = plan.packed()
                .map(layout -> layout.bufferBytes(plan.sent().bytes(count)))
                .map(bytes -> new BufferSlot.Placed(pool.allocate(plan, bytes, owned)))
                .orElse(fresh);
        return new BufferSlot(fresh, 0, packed, Optional.empty(), owned);
    }

    private MemorySegment own(Optional<MemorySegment> offered, MemorySegment usual) {
        if (offered.isEmpty()) {
            return usual;
        }
        if (!offered.get().isNative() || offered.get().byteSize() < usual.byteSize()) {
            throw new IllegalArgumentException("the primitive's own buffer must be native memory of at least "
                    + usual.byteSize() + " bytes, as the channel's is.");
        }
        if (offered.get().asOverlappingSlice(usual).isEmpty()) {
            pool.releaseIfUnshared(usual);
        }
        return offered.get();
    }

    private static long toNextPage(MemorySegment memory) {
        return Math.floorMod(-memory.address(), Layout.PAGE);
    }
}
