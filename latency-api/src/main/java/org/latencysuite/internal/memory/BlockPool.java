package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.BlockLayout;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;

/** The memory of all the collectives of a measurement. They use the same pages where their data allows. */
public final class BlockPool implements AutoCloseable {
    private final Mpi mpi;
    private final int rank;
    private final Map<List<Object>, List<Plan>> sharing;
    private final Map<List<Object>, Buffers> made = new HashMap<>();
    private final List<Memory> owned = new ArrayList<>();

    public BlockPool(Mpi mpi, List<Plan> plans, int rank) {
        this.mpi = mpi;
        this.rank = rank;
        this.sharing = plans.stream().collect(Collectors.groupingBy(BlockPool::kindOfData));
    }

    /** Returns how many bytes these ranks' pools take together. A gather's root needs far more than the others. */
    public double bytesOf(List<Integer> ranks) {
        double bytes = 0;
        for (List<Plan> plans : sharing.values()) {
            for (int each : ranks) {
                bytes += (double) largest(plans, each, BlockLayout::sendBytes)
                        + (double) largest(plans, each, BlockLayout::receiveBytes);
            }
        }
        return bytes;
    }

    Buffers buffersOf(Plan plan) {
        return made.computeIfAbsent(kindOfData(plan), kind -> {
            List<Plan> plans = Objects.requireNonNull(sharing.get(kind));
            return new Buffers(
                    allocate(plan, largest(plans, rank, BlockLayout::sendBytes)),
                    allocate(plan, largest(plans, rank, BlockLayout::receiveBytes)));
        });
    }

    @Override
    public void close() {
        owned.forEach(Memory::close);
    }

    /** To a reduction, another variant's bytes would be NaNs and subnormals, which some processors take longer over. */
    private static List<Object> kindOfData(Plan plan) {
        Specification specification = plan.specification();
        boolean inPlace = BlockLayout.largest(plan, 0).flow().inPlaceAt().isPresent();
        return specification.collective().reduction().isPresent()
                ? List.of(
                        specification.get(Facts.ALLOC_MEM),
                        specification.payload().datatypeLabel(),
                        inPlace)
                : List.of(specification.get(Facts.ALLOC_MEM));
    }

    private static long largest(List<Plan> plans, int rank, ToLongFunction<BlockLayout> bytes) {
        return plans.stream()
                .map(plan -> BlockLayout.largest(plan, rank))
                .mapToLong(bytes)
                .max()
                .orElseThrow();
    }

    private MemorySegment allocate(Plan plan, long bytes) {
        owned.add(Buffers.allocate(mpi, plan.specification(), bytes));
        return owned.getLast().segment();
    }
}
