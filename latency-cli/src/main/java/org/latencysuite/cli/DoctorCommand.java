package org.latencysuite.cli;

import com.google.gson.Gson;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.ffm.FfmBinding;
import org.latencysuite.machine.Activity;
import org.latencysuite.machine.Diagnosis;
import org.latencysuite.machine.Machine;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.transfers.Transfers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code latency doctor}. It launches ranks, since binding, limits and the library are what they are inside a job. */
@Command(
        description = "Check the installation and the tuning of every node. Changes nothing.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class DoctorCommand implements Callable<Integer> {
    private static final Path ROOT = Path.of("/");
    private static final int LONGEST_REPORT = 64 * 1024;

    private final List<String> commandLine;

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    HelpOption help = new HelpOption();

    DoctorCommand(List<String> commandLine) {
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        launch.apply();
        if (Rank.number().isEmpty() || (Rank.startedByUser() && Rank.isReporter())) {
            System.out.println("Installation");
            Checkup.line("ok", "Java", Runtime.version() + " in " + System.getProperty("java.home"));
        }
        if (Rank.number().isPresent()) {
            return new Launcher(this, launch, commandLine, Processes.world(1, 2)).run(this::onRanks);
        }
        int status;
        try {
            Checkup.line("ok", "launcher", launch.mpirun().mpi().mpirun().toString());
            status = new Launcher(this, launch, commandLine, Processes.world(1, 2)).run(() -> 0);
            if (status != 0) {
                Checkup.line("FAILED", "trial", "the ranks failed, for the reason given on standard error");
            }
        } catch (MpiException e) {
            Checkup.line("FAILED", "launcher", String.valueOf(e.getMessage()));
            status = Failures.FAILED;
        }
        if (status != 0) {
            Checkup.print(List.of(new Checkup.Node("this machine", Machine.inspect(ROOT), activity())));
        }
        return status;
    }

    private int onRanks() {
        try (Mpi mpi = Mpi.start()) {
            boolean speaks = mpi.world().rank() == 0;
            if (speaks) {
                Checkup.line("ok", "MPI", mpi.library() + " in " + FfmBinding.libraryFile());
                Checkup.line("ok", "binding", mpi.binding());
                if (!mpi.binding().equals("ompi-java")) {
                    Optional<String> lack = Plugins.whyNoOmpiJava(launch.jar);
                    Checkup.line(
                            lack.isEmpty() ? "ok" : "absent",
                            "ompi-java",
                            lack.orElse("mpi.jar and libmpi_java are there"));
                }
            }
            trial(mpi);
            List<Diagnosis> findings = new ArrayList<>(Machine.inspect(ROOT));
            findings.add(Machine.hostName(mpi.host()));
            Map<String, String> summary = Machine.summary(ROOT);
            findings.add(
                    new Diagnosis("processor", Diagnosis.Verdict.OK, summary.getOrDefault("cpu", "unknown"), "", ""));
            findings.add(
                    new Diagnosis("RDMA ports", Diagnosis.Verdict.OK, summary.getOrDefault("rdma", "none"), "", ""));
            mpi.world().max(0); // A barrier: a rank that is still at work would be load to the others.
            List<Checkup.Node> nodes = gather(mpi, new Checkup.Node(mpi.host(), findings, activity()));
            if (speaks) {
                Checkup.print(nodes);
            }
        }
        return 0;
    }

    private static @Nullable Activity activity() {
        try {
            return Activity.watch(ROOT).orElse(null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    private static void trial(Mpi mpi) {
        if (mpi.world().size() < 2) {
            Checkup.line("unknown", "trial", "it takes two ranks");
            return;
        }
        Optional<Result> result =
                Benchmark.of(Transfers.sendRecv()).sizes(Sizes.parse("8,1M")).run(mpi);
        TerminalProgress.forget();
        if (mpi.world().rank() == 0) {
            List<Row> rows = result.orElseThrow().rows();
            Checkup.line(
                    "ok",
                    "trial",
                    String.format(
                            Locale.ROOT,
                            "ranks 0 and 1: %.3f us at 8 B, %.0f MB/s at 1 MiB",
                            rows.get(0).time().median(),
                            rows.get(1).megabytesPerSecond()));
            rows.stream()
                    .flatMap(row -> row.quality().spoilt().stream())
                    .distinct()
                    .forEach(flaw -> Checkup.line("WARNING", "trial", "its times are spoilt, since " + flaw.inWords()));
            result.orElseThrow().description().warnings().forEach(warning -> Checkup.line("WARNING", "trial", warning));
        }
    }

    /** Returns every rank's node on rank 0. */
    private static List<Checkup.Node> gather(Mpi mpi, Checkup.Node own) {
        List<Checkup.Node> nodes = new ArrayList<>(List.of(own));
        Comm world = mpi.world();
        Gson json = new Gson();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment text = arena.allocate(LONGEST_REPORT);
            Part part = mpi.part(text, 0, LONGEST_REPORT, mpi.datatype(Basic.BYTE));
            if (world.rank() != 0) {
                text.setString(0, json.toJson(own));
                world.send(part, 0, 0);
            }
            for (int rank = 1; world.rank() == 0 && rank < world.size(); rank++) {
                world.recv(part, rank, 0);
                nodes.add(json.fromJson(text.getString(0), Checkup.Node.class));
            }
        }
        return nodes;
    }
}
