package org.latencysuite.bench;

import static org.latencysuite.tests.Shell.LATENCY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Timing;
import org.latencysuite.tests.Shell;

/** The benchmarks of whole commands, in alternating launches. */
record Commands(Shell shell) {
    static final Path MPIS = Path.of(System.getProperty("other.mpis"));
    static final Path OSU = MPIS.resolve("mvapich/libexec/osu-micro-benchmarks/mpi");

    /** The first row of a cold run against the same size after the whole sweep. */
    void coldStart() throws Exception {
        double[] ratios = new double[21];
        for (int i = 0; i < ratios.length; i++) {
            List<Curve> both = read(shell.latency("run --sizes 1:64K --primitive send_recv,send_recv"));
            ratios[i] = both.get(0).points().getFirst().microseconds()
                    / both.get(1).points().getFirst().microseconds();
        }
        Ratios.print("the first row of a cold run / the same size at the end", Timing.of(ratios), 1.02);
        String resident = shell.mpirun(
                        2,
                        "bash",
                        "-c",
                        "\"$0\" run --sizes 1:1M >/dev/null & while s=$(grep VmHWM /proc/$!/status); do p=$s; sleep 0.02; done 2>&-; echo $p",
                        LATENCY)
                .succeeded()
                .out();
        long kilobytes = resident.lines()
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .max()
                .orElseThrow();
        System.out.printf(
                "%-76s %d MB  target 100%n",
                "resident memory of a rank beyond its buffers", (kilobytes - 2048) * 1024 / 1_000_000);
    }

    void peers() throws Exception {
        Bench.heading("Our time / theirs, from 64 KiB up, as the median over alternating launches");
        String range = "-m 65536:4194304";
        peer("mvapich", OSU + "/pt2pt/osu_latency", range, "send_recv");
        peer("mvapich", OSU + "/pt2pt/osu_bw", "-b multiple " + range, "stream");
        peer("mvapich", OSU + "/pt2pt/osu_bibw", "-b multiple " + range, "stream_duplex");
        peer("mvapich", OSU + "/one-sided/osu_put_latency", range, "put_flush:allocate");
        peer("impi_rt", MPIS + "/impi_rt/bin/IMB-MPI1", "PingPong -msglog 16:22", "send_recv");
        peer("impi_rt", MPIS + "/impi_rt/bin/IMB-MPI1", "Sendrecv -msglog 16:22", "sendrecv_duplex");
    }

    void largeFiles() throws Exception {
        Bench.heading("compare and report on large files");
        for (String format : List.of("gnuplot", "csv", "jsonl")) {
            String one = shell.latency("run --sizes 1:512 --samples 20 --format " + format)
                    .succeeded()
                    .out();
            for (int rows : new int[] {10_000, 100_000}) {
                Files.writeString(
                        shell.folder().resolve("large"),
                        IntStream.range(0, rows / 10)
                                .mapToObj(i -> one.replaceAll("r\\p{XDigit}{16}", "r" + i))
                                .collect(Collectors.joining()));
                System.out.printf(
                        Locale.ROOT,
                        "%-8s %7d rows: compare %.1f s, report %.1f s%n",
                        format,
                        rows,
                        seconds(() -> shell.latency("compare large large")),
                        seconds(() -> shell.latency("report large")));
            }
        }
    }

    /** The library links to no MPI, and finds the one that a rank has loaded. Intel's shares MPICH's header. */
    Path compileFor(String mpi, String name) throws Exception {
        Path header = MPIS.resolve(mpi.equals("impi_rt") ? "mpich" : mpi).resolve("include");
        Path source = Shell.CHECKOUT.resolve("latency-tests/src/test/c/" + name + ".c");
        Path library = shell.folder().resolve(name + "-" + mpi + ".so");
        shell.run("gcc", "-O2", "-shared", "-fPIC", "-I" + header, source.toString(), "-o", library.toString())
                .succeeded();
        return library;
    }

    private void peer(String mpi, String theirs, String arguments, String primitive) throws Exception {
        SortedMap<Long, List<Double>> ratios = new TreeMap<>();
        for (int i = 0; i < 5; i++) {
            List<Curve.Point> a = read(under(mpi, theirs, arguments)).getFirst().points();
            List<Curve.Point> b = read(under(mpi, LATENCY, "run --sizes 64K:4M --primitive " + primitive))
                    .getFirst()
                    .points();
            for (int size = 0; size < b.size(); size++) {
                ratios.computeIfAbsent(b.get(size).bytes(), _ -> new ArrayList<>())
                        .add(b.get(size).microseconds() / a.get(size).microseconds());
            }
        }
        System.out.printf(
                "%-50s", (Path.of(theirs).getFileName() + " " + arguments).replaceAll(" -m.*", "") + " / " + primitive);
        ratios.forEach((bytes, all) -> System.out.printf(
                Locale.ROOT,
                " %dK %.2f",
                bytes >> 10,
                Timing.of(all.stream().mapToDouble(Double::doubleValue).toArray())
                        .median()));
        System.out.println();
    }

    /** The arguments are split at spaces, and the program's path isn't. */
    Shell.Done under(String mpi, String program, String arguments) throws Exception {
        Path prefix = MPIS.resolve(mpi);
        List<String> words = new ArrayList<>(List.of(Shell.script("isolated"), "mpirun", "-n", "2"));
        words.addAll(mpi.equals("mvapich") ? List.of("-bind-to", "core") : List.of());
        words.add(program);
        words.addAll(arguments.isEmpty() ? List.of() : List.of(arguments.split(" ", -1)));
        return shell.with("I_MPI_ROOT", prefix.toString())
                .with("PATH", prefix.resolve("bin") + ":" + System.getenv("PATH"))
                .start(words)
                .await();
    }

    List<Curve> read(Shell.Done done) throws IOException {
        return ResultFiles.read(Files.writeString(
                shell.folder().resolve("output"), done.succeeded().out()));
    }

    static double seconds(Callable<Shell.Done> command) throws Exception {
        long start = System.nanoTime();
        command.call().succeeded();
        return (System.nanoTime() - start) / 1e9;
    }
}
