package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Result;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.spi.Verification;
import org.latencysuite.transfers.Transfers;

/** The ranks that measure the method itself. */
public final class Method {
    private static final int REPEATS = 31;
    private static final MethodHandle NOTHING = CLoops.link("loops_nothing", FunctionDescriptor.ofVoid());

    private final Link link;
    private final Mpi mpi;

    private Method(Mpi mpi, Link link) {
        this.mpi = mpi;
        this.link = link;
    }

    public static void main(String[] args) throws Throwable {
        try (Mpi mpi = Mpi.start();
                Link link = Link.between(mpi.world(), 0, 1)) {
            Method method = new Method(mpi, link);
            method.floor();
            method.ownAndLast();
            method.inASweep();
            method.packing("vector:double:4096:1:64", 1, 64);
            method.packing("vector:double:4096:4:16", 4, 16);
            method.packing("vector:double:256:256:1024", 256, 1024);
            method.verification();
        }
    }

    private void print(String what, double[] ratios, double target) {
        if (link.first()) {
            Ratios.print(what, Timing.of(ratios), target);
        }
    }

    private double[] interleaved(Benchmark numerator, Benchmark denominator) {
        return DoubleStream.generate(() -> {
                    List<Result> both = Benchmark.interleave(mpi, List.of(numerator, denominator));
                    return time(both.get(0)) / time(both.get(1));
                })
                .limit(REPEATS)
                .toArray();
    }

    private static double time(Result result) {
        return result.rows().getFirst().time().median();
    }

    /** What it costs to leave Java and come back, which no MPI call can avoid. */
    private void floor() throws Throwable {
        double best = Double.MAX_VALUE;
        for (int pass = 0; pass < 300; pass++) {
            long start = System.nanoTime();
            for (int i = 0; i < 100_000; i++) {
                NOTHING.invokeExact();
            }
            best = Math.min(best, (double) (System.nanoTime() - start) / 100_000);
        }
        if (link.first()) {
            System.out.printf(Locale.ROOT, "%-76s %.1f ns%n", "a call of an empty C function", best);
        }
    }

    /** A C loop is the yardstick between the two moments. */
    private void ownAndLast() {
        Beside beside = new Beside(Transfers.sendRecv(), CLoops::new);
        Benchmark builtIn = Benchmark.of(Transfers.sendRecv()).sizes(Sizes.bytes(8));
        Supplier<double[]> overC = () -> DoubleStream.generate(
                        () -> time(builtIn.primitive(beside).run(link).orElseThrow()) / beside.bare())
                .limit(REPEATS)
                .toArray();
        double alone = Timing.of(overC.get()).median();
        print("a user's send_recv / the built-in one, 8 B", interleaved(builtIn.primitive(new Own()), builtIn), 1.02);
        for (TransferPrimitive other : Catalog.all(TransferPrimitive.class)) {
            if (!other.name().equals("partitioned") || mpi.nativeMpi().has("MPI_Psend_init")) {
                builtIn.primitive(other).datatype(Datatypes.longs()).run(link);
            }
        }
        print(
                "send_recv after all other primitives / alone, 8 B",
                Arrays.stream(overC.get()).map(ratio -> ratio / alone).toArray(),
                1.02);
    }

    /** Between two visits to a size, the others take the caches. */
    private void inASweep() {
        Benchmark sweep = Benchmark.of(Transfers.sendRecv()).sizes(Sizes.parse("1:4M"));
        long[] sizes = {8, 1 << 16, 1 << 20, 1 << 21, 1 << 22};
        double[][] ratios = new double[sizes.length][11];
        for (int repeat = 0; repeat < 11; repeat++) {
            Result all = sweep.run(link).orElseThrow();
            for (int i = 0; i < sizes.length; i++) {
                Result alone = sweep.sizes(Sizes.bytes(sizes[i])).run(link).orElseThrow();
                ratios[i][repeat] = all.rows()
                                .get(Long.numberOfTrailingZeros(sizes[i]))
                                .time()
                                .median()
                        / time(alone);
            }
        }
        for (int i = 0; i < sizes.length; i++) {
            print("in the sweep 1:4M / alone, " + sizes[i] + " B", ratios[i], 1.03);
        }
    }

    private void packing(String datatype, int block, int stride) {
        Benchmark java = Benchmark.of(Transfers.sendRecv())
                .datatype(Catalog.find(DatatypeFactory.class, datatype))
                .sizes(Sizes.counts(1))
                .pack(Pack.JAVA);
        int blocks = Integer.parseInt(datatype.split(":", -1)[2]);
        // A primitive that does nothing would fail verification, so what the transfer itself takes is measured and
        // taken off.
        Benchmark bare = java.pack(Pack.NONE).datatype(Datatypes.contiguous(Basic.DOUBLE, blocks * block));
        double[] ratios = DoubleStream.generate(() -> {
                    List<Result> all = Benchmark.interleave(
                            mpi, List.of(java, java.pack(new CPacker(blocks, block, stride)), bare));
                    return (time(all.get(0)) - time(all.get(2))) / (time(all.get(1)) - time(all.get(2)));
                })
                .limit(9)
                .toArray();
        print("--pack java / a C loop, " + datatype, ratios, 1.1);
    }

    /** Filling writes both buffers and checking reads one, so each is set against as many copies. */
    private void verification() {
        List<double[]> ratios = new ArrayList<>();
        Benchmark.of(new PrimitiveDecorator(Transfers.sendRecv()) {
                    @Override
                    protected Round decorate(Round round, Message message, Channel channel) {
                        Verification standard = (Verification) message;
                        for (int i = 0; message.bytes() > 1 << 20 && i < 11; i++) {
                            long start = System.nanoTime();
                            standard.arrange(i);
                            long filled = System.nanoTime();
                            round.start();
                            round.finish();
                            long arrived = System.nanoTime();
                            standard.check(i).ifPresent(System.err::println);
                            long checked = System.nanoTime();
                            message.receiveMemory().copyFrom(message.sendMemory());
                            double copy = (double) (System.nanoTime() - checked);
                            ratios.add(new double[] {
                                (double) (filled - start) / 2 / copy, (double) (checked - arrived) / copy
                            });
                        }
                        return round;
                    }
                })
                .sizes(Sizes.parse("64M"))
                .run(link);
        print(
                "time to fill a buffer / to copy it, 64 MiB",
                ratios.stream().mapToDouble(pair -> pair[0]).toArray(),
                2);
        print(
                "time to check a buffer / to copy it, 64 MiB",
                ratios.stream().mapToDouble(pair -> pair[1]).toArray(),
                2);
    }

    private record CPacker(int blocks, int block, int stride) implements Packer {
        private static final MethodHandle COPY = CLoops.link(
                "loops_copy", FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, ADDRESS, JAVA_INT, JAVA_INT, JAVA_INT));

        @Override
        public String name() {
            return "c";
        }

        @Override
        public void pack(MemorySegment array, long count, MemorySegment packed) {
            copy(array, stride, packed, block, count);
        }

        @Override
        public void unpack(MemorySegment packed, MemorySegment array, long count) {
            copy(packed, block, array, stride, count);
        }

        private void copy(MemorySegment from, int fromStride, MemorySegment to, int toStride, long count) {
            try {
                COPY.invokeExact(from, fromStride, to, toStride, (int) count * blocks, block);
            } catch (Throwable t) {
                throw new IllegalStateException(t);
            }
        }
    }

    /** Written as the tutorial's primitive is. */
    private record Own() implements TransferPrimitive {
        @Override
        public String name() {
            return "own";
        }

        @Override
        public Pattern pattern() {
            return Pattern.PING_PONG;
        }

        @Override
        public Transfer open(Channel channel) {
            Comm comm = channel.comm();
            int partner = channel.partner();
            boolean first = channel.first();
            return message -> new Round() {
                private final Part[] out = message.outgoing();
                private final Part[] in = message.incoming();

                @Override
                public void start() {
                    half(first);
                }

                @Override
                public void finish() {
                    half(!first);
                }

                private void half(boolean sends) {
                    for (int i = 0; i < out.length; i++) {
                        if (sends) {
                            comm.send(out[i], partner, 0);
                        } else {
                            comm.recv(in[i], partner, 0);
                        }
                    }
                }
            };
        }
    }
}
