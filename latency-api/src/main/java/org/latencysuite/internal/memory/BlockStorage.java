package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.BlockLayout;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.verify.FlowVerifier;
import org.latencysuite.internal.verify.Operands;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.spi.Blocks;
import org.latencysuite.spi.Verification;

/** The memory of one collective benchmark on one rank. */
public final class BlockStorage {
    private final Plan plan;
    private final Mpi mpi;
    private final int rank;
    private final Buffers buffers;
    private final DataBlocks data;

    /** Takes its buffers from the pool. It sends only to itself on {@code comm}. */
    public BlockStorage(BlockPool pool, Plan plan, Comm comm) {
        this.plan = plan;
        this.mpi = comm.mpi();
        this.rank = comm.rank();
        this.data = TypeMaps.byAddress(comm, plan.sent());
        this.buffers = pool.buffersOf(plan);
    }

    /** Returns the blocks of a size of so many elements. */
    public Placed at(long elements) {
        return new Placed(BlockLayout.of(plan, rank, elements));
    }

    /** What a primitive is handed at one size. */
    public final class Placed implements Blocks {
        private final BlockLayout layout;
        private final MemorySegment send;
        private final MemorySegment receive;

        private Placed(BlockLayout layout) {
            this.layout = layout;
            this.send = buffers.send().asSlice(0, layout.sendBytes());
            this.receive = buffers.receive().asSlice(0, layout.receiveBytes());
        }

        @Override
        public Part outgoing(int block) {
            Objects.checkIndex(block, Math.max(1, layout.flow().sentBlocks()));
            OptionalInt inPlaceAt = layout.flow().inPlaceAt();
            return inPlaceAt.isPresent() ? part(receive, inPlaceAt.getAsInt() + block) : part(send, block);
        }

        @Override
        public Part incoming(int block) {
            return part(receive, Objects.checkIndex(block, Math.max(1, layout.blocksInReceiveBuffer())));
        }

        /** Returns the standard way to verify a round. */
        public Verification verification() {
            Optional<Reduction> reduction = plan.specification().collective().reduction();
            int ranks = plan.specification().get(Facts.RANKS);
            Optional<Operands> operands = reduction.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Operands(plan.sent().datatype().basic().orElseThrow(), reduction.get(), ranks));
            return new FlowVerifier(layout, data, rank, operands, send, receive);
        }

        /** Writes the data to send, with bytes that are ordinary numbers in every type. */
        public void rewrite(long round) {
            (layout.flow().inPlaceAt().isPresent() ? receive : send).fill((byte) (0x3f + round % 2));
        }

        private Part part(MemorySegment buffer, int block) {
            return mpi.part(
                    buffer,
                    layout.origin() + layout.shift(block),
                    Math.toIntExact(layout.count()),
                    layout.layout().datatype());
        }
    }
}
