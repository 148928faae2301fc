package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Blocks;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.Link;

/**
 * Prints each collective's reading divided by that of a C loop with the same timing scheme. The C loop takes a sample
 * on the same buffers whenever the library visits the size. Each argument is {@code NAME/BYTES/TARGET}.
 */
public final class CollectiveRatios {
    private static final int REPEATS = 31;
    private static final MethodHandle TIME = Linker.nativeLinker()
            .downcallHandle(
                    SymbolLookup.libraryLookup(Path.of(System.getProperty("loops")), Arena.global())
                            .findOrThrow("collectives_time"),
                    FunctionDescriptor.of(
                            JAVA_DOUBLE,
                            ADDRESS,
                            JAVA_LONG,
                            ADDRESS,
                            ADDRESS,
                            JAVA_INT,
                            JAVA_LONG,
                            JAVA_INT,
                            JAVA_LONG));

    private CollectiveRatios() {}

    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start();
                Link link = Link.between(mpi.world(), 0, 1)) {
            for (String argument : args) {
                String[] words = argument.split("/", -1);
                double[] ours = new double[REPEATS];
                double[] bare = new double[REPEATS];
                double[] ratios = new double[REPEATS];
                for (int i = 0; i < REPEATS; i++) {
                    BesideC primitive = new BesideC(
                            Catalog.find(CollectivePrimitive.class, words[0]),
                            Sizes.parseBytes(words[1]),
                            new ArrayList<>());
                    Benchmark benchmark =
                            Benchmark.of(primitive).sizes(Sizes.parse(words[1])).samples(11);
                    ours[i] = benchmark
                            .run(link)
                            .orElseThrow()
                            .rows()
                            .getFirst()
                            .time()
                            .median();
                    bare[i] = Timing.of(primitive.samples.stream()
                                    .mapToDouble(nanos -> nanos / 1000)
                                    .toArray())
                            .median();
                    ratios[i] = ours[i] / bare[i];
                }
                if (link.first()) {
                    String line = String.format(
                            Locale.ROOT,
                            "%-21s %5s %9.4f us %9.4f us",
                            words[0],
                            words[1],
                            Timing.of(ours).median(),
                            Timing.of(bare).median());
                    Ratios.print(line, Timing.of(ratios), Double.parseDouble(words[2]));
                }
            }
        }
    }

    private record BesideC(CollectivePrimitive real, long bytes, List<Double> samples) implements CollectivePrimitive {
        @Override
        public String name() {
            return real.name();
        }

        @Override
        public Optional<Reduction> reduction() {
            return real.reduction();
        }

        @Override
        public int blocksPerSize(int ranks) {
            return real.blocksPerSize(ranks);
        }

        @Override
        public Flow flow(int rank, int ranks) {
            return real.flow(rank, ranks);
        }

        @Override
        public CollectiveTransfer open(Comm comm) {
            CollectiveTransfer transfer = real.open(comm);
            return blocks -> {
                Part out = blocks.outgoing(0);
                if (out.count() * out.datatype().shape().size() == bytes) {
                    double nanos = time(comm, blocks, 1, 0);
                    for (int pass = 0; pass < 3; pass++) {
                        long window = (long) (1.25 * nanos + 400);
                        nanos = time(comm, blocks, Math.clamp(200_000 / window, pass == 0 ? 12 : 2, 256), window);
                    }
                    samples.add(nanos);
                }
                return transfer.prepare(blocks);
            };
        }

        private double time(Comm comm, Blocks blocks, int rounds, long window) {
            Part out = blocks.outgoing(0);
            try (Arena arena = Arena.ofConfined()) {
                double nanos = 0;
                while (nanos == 0) {
                    nanos = (double) TIME.invokeExact(
                            arena.allocateFrom(name()),
                            comm.handle(),
                            out.memory(),
                            blocks.incoming(0).memory(),
                            out.count(),
                            out.datatype().handle(),
                            rounds,
                            window);
                }
                return nanos;
            } catch (Throwable t) {
                throw new IllegalStateException(t);
            }
        }
    }
}
