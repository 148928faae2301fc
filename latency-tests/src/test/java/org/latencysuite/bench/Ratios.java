package org.latencysuite.bench;

import java.time.Duration;
import java.util.Locale;
import java.util.function.BiFunction;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.TransferPrimitive;

/**
 * Prints the library's reading divided by a bare loop's: C's on {@code ffm}, {@code mpi.jar}'s on {@code ompi-java}.
 * Each argument is {@code PRIMITIVE/DATATYPE/BYTES/SEGMENTS/TARGET}, and they run in order in one JVM. {@code bare_}
 * before a stream's name takes the {@link BareStream}.
 */
public final class Ratios {
    private static final int REPEATS = Integer.getInteger("repeats", 31);

    private Ratios() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        try (Mpi mpi = Mpi.start();
                Link link = Link.between(mpi.world(), 0, 1)) {
            BiFunction<String, Channel, Reference> references = mpi.binding().equals("ffm") ? CLoops::new : jarLoops();
            for (String argument : args) {
                String[] words = argument.split("/", -1);
                Beside primitive = new Beside(
                        words[0].startsWith("bare_")
                                ? new BareStream(words[0].substring("bare_".length()))
                                : Catalog.find(TransferPrimitive.class, words[0]),
                        references);
                Benchmark benchmark = Benchmark.of(primitive)
                        .datatype(Catalog.find(DatatypeFactory.class, words[1]))
                        .sizes(Sizes.parse(words[2]))
                        .segments(Integer.parseInt(words[3]))
                        // The usual time, without spreading the samples over more.
                        .timePerSize(Duration.ofMillis(20));
                double[] ours = new double[REPEATS];
                double[] bare = new double[REPEATS];
                double[] ratios = new double[REPEATS];
                for (int i = 0; i < REPEATS; i++) {
                    ours[i] = benchmark
                            .run(link)
                            .orElseThrow()
                            .rows()
                            .getFirst()
                            .time()
                            .median();
                    bare[i] = primitive.bare();
                    ratios[i] = ours[i] / bare[i];
                }
                if (link.first()) {
                    String what = String.format("%-21s %-19s %5s x%-2s", words[0], words[1], words[2], words[3]);
                    String times = String.format(
                            Locale.ROOT,
                            "%9.4f us %9.4f us",
                            Timing.of(ours).median(),
                            Timing.of(bare).median());
                    print(what + times, Timing.of(ratios), Double.parseDouble(words[4]));
                }
            }
        }
    }

    static void print(String what, Timing ratio, double target) {
        System.out.printf(
                Locale.ROOT,
                "%-76s %.3f +/-%.1f%%  target %.2f%s%n",
                what,
                ratio.median(),
                ratio.intervalPercent(),
                target,
                ratio.median() <= target ? "" : "  MISSED");
    }

    /** By name, since that class is compiled only where there is an {@code mpi.jar}. */
    private static BiFunction<String, Channel, Reference> jarLoops() throws ReflectiveOperationException {
        var constructor =
                Class.forName("org.latencysuite.tests.ompi.JarLoops").getConstructor(String.class, Channel.class);
        return (name, channel) -> {
            try {
                return (Reference) constructor.newInstance(name, channel);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        };
    }
}
