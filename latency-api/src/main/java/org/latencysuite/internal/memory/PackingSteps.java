package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Packing;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.TransferPrimitive;

/** Puts an application's own copying around a primitive's round: from a Java array, and packing. */
public final class PackingSteps {

    private final Plan plan;
    private final Comm comm;
    private final long count;
    private final Strides sent;
    private final Strides received;

    PackingSteps(Plan plan, Comm comm, long count, DataBlocks sent, DataBlocks received) {

        this.plan = plan;
        this.comm = comm;
        this.count = count;
        this.sent = new Strides(sent, plan.sent().shape(), count);
        this.received = new Strides(received, plan.received().shape(), count);
    }

    public Round around(Round round, PlacedMessage message, boolean first) {
        List<Runnable> before = new ArrayList<>();
        List<Runnable> after = new ArrayList<>();
        for (int slot = 0; slot < plan.sent().slots(); slot++) {
            addMessage(message.slot(), slot, before, after);
        }
        TransferPrimitive primitive = plan.specification().primitive();
        Runnable[] packs = primitive.receives(!first) ? before.toArray(new Runnable[0]) : new Runnable[0];
        Runnable[] unpacks = primitive.receives(first) ? after.toArray(new Runnable[0]) : new Runnable[0];
        return new PackingRound(
                round, packs, unpacks, !first && !primitive.pattern().isDuplex());
    }

    private void addMessage(BufferSlot buffers, int slot, List<Runnable> before, List<Runnable> after) {
        long from = buffers.base() + plan.sent().origin(count, slot);
        long to = buffers.base() + plan.received().origin(count, slot);
        Buffers arrays = buffers.arrays().aligned();
        Buffers data = buffers.heap().orElse(arrays);
        // Java code packs straight from a Java array; MPI needs the data in native memory first.
        Packing packing = plan.specification().payload().packing();
        boolean mirrors =
                buffers.heap().isPresent() && (packing == Packing.BuiltIn.NONE || packing == Packing.BuiltIn.MPI);
        if (mirrors) {
            before.add(() -> sent.mirror(data.send(), arrays.send(), from));
        }
        if (plan.packed().isPresent()) {
            long bytes = plan.sent().bytes(count);
            Buffers packed = buffers.wire().aligned().slice(plan.packed().get().origin(bytes, slot), bytes);
            if (packing instanceof Packing.Own(Packer packer)) {
                MemorySegment source = data.send().asSlice(from);
                MemorySegment target = data.receive().asSlice(to);
                before.add(() -> packer.pack(source, count, packed.send()));
                after.add(() -> packer.unpack(packed.receive(), target, count));
            } else if (packing == Packing.BuiltIn.JAVA) {
                before.add(() -> sent.pack(data.send(), from, packed.send()));
                after.add(() -> received.unpack(packed.receive(), data.receive(), to));
            } else {
                Part source = comm.mpi()
                        .part(
                                arrays.send(),
                                from,
                                Math.toIntExact(count),
                                plan.sent().datatype());
                Part target = comm.mpi()
                        .part(
                                arrays.receive(),
                                to,
                                Math.toIntExact(count),
                                plan.received().datatype());
                before.add(() -> comm.pack(source, packed.send()));
                after.add(() -> comm.unpack(packed.receive(), target));
            }
        }
        if (mirrors) {
            after.add(() -> received.mirror(arrays.receive(), data.receive(), to));
        }
    }
}
