package org.latencysuite.bench;

import static org.latencysuite.tests.Shell.LATENCY;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.latencysuite.result.Timing;
import org.latencysuite.tests.Shell;

/**
 * Our commands' wall times beside those of the OSU programs that they replace. Both run under one {@code mpirun}
 * command with the same variables. {@code OSU} names a build for the default MPI, which no package has.
 */
record WallTimes(Shell shell) {
    private static final int BLOCKS = 7;
    private static final List<String> PAIRS = List.of(
            "pt2pt/osu_latency",
            "pt2pt/osu_bw -b multiple",
            "pt2pt/osu_bibw -b multiple",
            "one-sided/osu_put_latency",
            "one-sided/osu_get_latency");
    private static final List<String> COLLECTIVES = List.of("barrier", "bcast", "allreduce", "allgather", "alltoall");
    private static final String SWEEP = "run --sizes 1:4M";
    private static final String FIVE =
            SWEEP + " --primitive send_recv,stream,stream_duplex,put_flush:allocate,get_flush:allocate";

    private interface Mpi {
        Shell.Done run(String program, String arguments) throws Exception;
    }

    void run() throws Exception {
        Bench.heading("Wall time, ours / OSU's, on MVAPICH");
        beside(Commands.OSU, (program, arguments) -> new Commands(shell).under("mvapich", program, arguments));
        Bench.heading("The same on the default MPI");
        String osu = System.getenv("OSU");
        if (osu == null) {
            System.out.println(
                    "Skipped. Build OSU's benchmarks for it, and name their folder mpi in the variable OSU.");
            return;
        }
        beside(Path.of(osu), (program, arguments) -> {
            List<String> words = new ArrayList<>(List.of(program));
            words.addAll(arguments.isEmpty() ? List.of() : List.of(arguments.split(" ", -1)));
            return shell.mpirun(2, words.toArray(String[]::new));
        });
    }

    private static void beside(Path osu, Mpi mpi) throws Exception {
        double[][] ours = new double[3][BLOCKS];
        double[][] theirs = new double[3][BLOCKS];
        for (int block = 0; block < BLOCKS; block++) {
            ours[0][block] = Commands.seconds(() -> mpi.run(LATENCY, SWEEP));
            for (String line : PAIRS) {
                String[] words = (line + " ").split(" ", 2);
                double seconds = Commands.seconds(() -> mpi.run(osu + "/" + words[0], words[1].strip()));
                theirs[0][block] += line.equals(PAIRS.getFirst()) ? seconds : 0;
                theirs[1][block] += seconds;
            }
            ours[1][block] = Commands.seconds(() -> mpi.run(LATENCY, FIVE));
            theirs[2][block] = theirs[1][block];
            for (String name : COLLECTIVES) {
                theirs[2][block] += Commands.seconds(() -> mpi.run(osu + "/collective/osu_" + name, ""));
            }
            ours[2][block] = Commands.seconds(() -> mpi.run(LATENCY, "suite"));
        }
        print("one sweep / osu_latency", ours[0], theirs[0], 0.9);
        print("five primitives / five programs", ours[1], theirs[1], 0.5);
        print("suite / ten programs", ours[2], theirs[2], 0.5);
    }

    /** Prints the median of the blocks' ratios, beside the median seconds. */
    static void print(String what, double[] a, double[] b, double target) {
        Ratios.print(
                String.format(
                        Locale.ROOT,
                        "%s: %.2f s / %.2f s",
                        what,
                        Timing.of(a).median(),
                        Timing.of(b).median()),
                Timing.of(IntStream.range(0, a.length)
                        .mapToDouble(i -> a[i] / b[i])
                        .toArray()),
                target);
    }
}
