package org.latencysuite.internal;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.Pack;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.spi.Verification;

/** Puts an application's own copying around a primitive's round: from a Java array, and packing. */
final class Copies {
    private final Settings settings;
    private final Plan plan;
    private final Comm comm;
    private final long count;
    private final Strides sent;
    private final Strides received;

    Copies(Settings settings, Plan plan, Comm comm, long count, Runs sent, Runs received) {
        this.settings = settings;
        this.plan = plan;
        this.comm = comm;
        this.count = count;
        this.sent = new Strides(sent, plan.sent().shape(), count);
        this.received = new Strides(received, plan.received().shape(), count);
    }

    Round around(Round round, Storage.Spot spot, boolean first) {
        List<Runnable> before = new ArrayList<>();
        List<Runnable> after = new ArrayList<>();
        for (int slot = 0; slot < plan.sent().slots(); slot++) {
            addSlot(spot, slot, before, after);
        }
        TransferPrimitive primitive = settings.primitive;
        Runnable[] packs = primitive.receives(!first) ? before.toArray(new Runnable[0]) : new Runnable[0];
        Runnable[] unpacks = primitive.receives(first) ? after.toArray(new Runnable[0]) : new Runnable[0];
        return new Copying(round, packs, unpacks, !first && !primitive.pattern().isDuplex());
    }

    private void addSlot(Storage.Spot spot, int slot, List<Runnable> before, List<Runnable> after) {
        long from = spot.base() + plan.sent().origin(count, slot);
        long to = spot.base() + plan.received().origin(count, slot);
        Buffers arrays = spot.arrays();
        Buffers data = spot.heap().orElse(arrays);
        // Java code packs straight from a Java array; MPI needs the data in native memory first.
        boolean mirrors = settings.heap && settings.packer == null && settings.pack != Pack.JAVA;
        if (mirrors) {
            before.add(() -> sent.mirror(data.send(), arrays.send(), from));
        }
        if (plan.packed().isPresent()) {
            long bytes = plan.sent().bytes(count);
            Buffers packed = spot.wire().slice(plan.packed().get().origin(bytes, slot), bytes);
            Packer packer = settings.packer;
            if (packer != null) {
                MemorySegment source = data.send().asSlice(from);
                MemorySegment target = data.receive().asSlice(to);
                before.add(() -> packer.pack(source, count, packed.send()));
                after.add(() -> packer.unpack(packed.receive(), target, count));
            } else if (settings.pack == Pack.JAVA) {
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

    /** A rank that answers unpacks and packs between its halves, so that the first rank's clock has all four copies. */
    private static final class Copying implements Round {
        private final Round round;
        private final Runnable[] packs;
        private final Runnable[] unpacks;
        private final boolean answers;

        Copying(Round round, Runnable[] packs, Runnable[] unpacks, boolean answers) {
            this.round = round;
            this.packs = packs;
            this.unpacks = unpacks;
            this.answers = answers;
        }

        @Override
        public void start() {
            if (answers) {
                round.start();
                run(unpacks);
            } else {
                run(packs);
                round.start();
            }
        }

        @Override
        public void finish() {
            if (answers) {
                run(packs);
                round.finish();
            } else {
                round.finish();
                run(unpacks);
            }
        }

        @Override
        public void beginBatch() {
            round.beginBatch();
        }

        @Override
        public void endBatch() {
            round.endBatch();
        }

        @Override
        public Verification verification(Verification standard) {
            return round.verification(standard);
        }

        @Override
        public void close() {
            round.close();
        }

        private static void run(Runnable[] steps) {
            for (Runnable step : steps) {
                step.run();
            }
        }
    }
}
