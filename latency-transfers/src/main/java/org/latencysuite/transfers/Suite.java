package org.latencysuite.transfers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Collective;
import org.latencysuite.spi.TransferPrimitive;

/** The benchmarks for accepting a machine. */
public final class Suite {
    private static final long[] SIZES = {8, 64, 256, 1 << 10, 4 << 10, 16 << 10, 64 << 10, 256 << 10, 1 << 20};

    /** The most for one rank's buffer of a block from every rank. */
    private static final long LARGEST_BUFFER = 64 << 20;

    private Suite() {}

    /**
     * Returns latency, bandwidth, message rate and one-sided transfers between ranks 0 and 1, and the main collectives
     * on all of so many ranks, from 8 B to 1 MiB. Beyond 64 ranks, those with a block from every rank stop earlier.
     */
    public static List<Benchmark> benchmarks(int ranks) {
        List<Benchmark> all = new ArrayList<>();
        for (TransferPrimitive primitive : List.of(
                Transfers.sendRecv(),
                Transfers.stream(64),
                Transfers.streamDuplex(64),
                Transfers.allocating(Transfers.putFlush()),
                Transfers.allocating(Transfers.getFlush()))) {
            all.add(Benchmark.of(primitive).sizes(Sizes.bytes(SIZES)));
        }
        for (Collective collective : List.of(Collective.BARRIER, Collective.BCAST, Collective.ALLREDUCE)) {
            all.add(Benchmark.of(Collectives.blocking(collective)).sizes(Sizes.bytes(SIZES)));
        }
        long[] fitting = Arrays.stream(SIZES)
                .filter(bytes -> bytes * ranks <= LARGEST_BUFFER)
                .toArray();
        for (Collective collective : List.of(Collective.ALLGATHER, Collective.ALLTOALL)) {
            all.add(Benchmark.of(Collectives.blocking(collective)).sizes(Sizes.bytes(fitting)));
        }
        return all;
    }
}
