package org.latencysuite.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Job;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.tests.Shell;

/** What {@code ./bench} runs. Every figure is a ratio of two things that took turns in the same run. */
public final class Bench {
    private final Path folder = Files.createTempDirectory("latency-bench");
    private final Shell shell = new Shell(folder);

    private Bench() throws IOException {}

    public static void main(String[] args) throws Exception {
        Bench bench = new Bench();
        try {
            for (String part : args.length == 0 ? List.of("c", "jar") : List.of(args)) {
                bench.run(part);
            }
        } finally {
            new Shell(bench.folder.getParent()).run("rm", "-r", bench.folder.toString());
        }
    }

    private void run(String part) throws Exception {
        switch (part) {
            case "c" -> {
                heading("ffm, a C loop, and their ratio");
                List<String> cases = everyPrimitive();
                Stream.of(
                                "send_recv/byte/8/1/1.03",
                                "send_recv/byte/3000/1/1.03",
                                "send_recv/byte/64K/1/1.01",
                                "send_recv/byte/1M/1/1.01",
                                "isend_irecv/byte/300K/1/1.01",
                                "stream/byte/64K/1/1.01",
                                "put_winfence/byte/64K/1/1.01",
                                "get_flush/byte/1M/1/1.01",
                                "send_recv/hpl_types/64K/1/1.01",
                                "send_recv/92elements/1M/1/1.01",
                                "send_recv/byte/64K/16/1.01",
                                "isend_irecv/twovecint_twointgap/1M/16/1.01")
                        .forEach(cases::add);
                cases.addAll(List.of("bare_stream/byte/8/1/1.03", "bare_stream_duplex/byte/8/1/1.03"));
                onRanks(shell, "ffm", Ratios.class, cases);
                heading("The same over TCP on loopback");
                onRanks(
                        shell.with("OMPI_MCA_btl", "tcp,self"),
                        "ffm",
                        Ratios.class,
                        List.of("send_recv/byte/8/1/1.03", "send_recv/byte/64K/1/1.01"));
            }
            case "program" -> {
                heading("ffm in a program that starts its own ranks, a C loop, and their ratio");
                JavaCommand own = JavaCommand.forRanks(Ratios.class);
                List<String> options = new ArrayList<>(own.options());
                // Such a program has none of the command's options, which this JVM has.
                ManagementFactory.getRuntimeMXBean()
                        .getInputArguments()
                        .forEach(option -> options.remove(options.lastIndexOf(option)));
                options.addFirst("-XX:+UseSerialGC");
                onRanks(shell, new JavaCommand(options, own.main(), List.of()), "ffm", everyPrimitive());
            }
            case "jar" -> {
                heading("ompi-java, a bare mpi.jar loop, and their ratio");
                List<String> cases = everyPrimitive();
                // These have no bare loop there.
                cases.removeIf(name ->
                        name.matches("(.send_recv|probe_recv|get_accumulate)/.*") && !name.matches("[is]send.*"));
                onRanks(shell, "ompi-java", Ratios.class, cases);
            }
            case "collectives" -> {
                heading("ffm, a C loop with the same timing scheme, and their ratio");
                List<String> cases = new ArrayList<>(List.of("barrier/0/1.03"));
                for (String name : List.of("bcast", "allreduce", "iallreduce", "gather", "alltoall")) {
                    cases.addAll(List.of(name + "/8/1.03", name + "/64K/1.01", name + "/1M/1.01"));
                }
                onRanks(shell, "ffm", CollectiveRatios.class, cases);
            }
            case "method" -> {
                heading("The method, on ffm");
                onRanks(shell, "ffm", Method.class, List.of());
                new Commands(shell).coldStart();
            }
            case "repeats" -> {
                heading(
                        "Sweeps of one state whose interval holds the median of all; its width; how far nine in ten lie off");
                for (int launch = 0; launch < 3; launch++) {
                    onRanks(shell, "ffm", Repeats.class, List.of("8", "2048", "65536", "1048576"));
                }
            }
            case "mpis" -> {
                for (String mpi : List.of("openmpi", "mpich", "mvapich", "impi_rt")) {
                    heading("ffm, a C loop, and their ratio, on " + mpi);
                    onAnotherMpi(mpi);
                }
            }
            case "wall" -> new WallTimes(shell).run();
            case "start" -> new StartUp(shell).savings();
            case "peers" -> new Commands(shell).peers();
            case "files" -> new Commands(shell).largeFiles();
            case "survey" -> new LargeSurvey(shell).run();
            case "alarms" -> new Decisions(shell).storedSets();
            case "versus" -> new Decisions(shell).versus();
            case "tolerance" -> new Decisions(shell).osu();
            default ->
                throw new IllegalArgumentException(
                        "The parts are c, program, jar, collectives, mpis, method, repeats, wall, start, peers, files, survey, alarms, versus and tolerance.");
        }
    }

    static void heading(String text) {
        System.out.println("\n" + text);
    }

    private static List<String> everyPrimitive() {
        return Catalog.all(TransferPrimitive.class).stream()
                .map(TransferPrimitive::name)
                .filter(name ->
                        !List.of("faulty", "acknowledged", "partitioned").contains(name))
                .map(name -> name + (name.matches(".*accumulate|.*_and_.*") ? "/long" : "/byte") + "/8/1/1.03")
                .collect(Collectors.toList());
    }

    private void onRanks(Shell in, String binding, Class<?> main, List<String> arguments) throws Exception {
        onRanks(in, JavaCommand.likeThisJvm(main.getName()), binding, arguments);
    }

    private void onRanks(Shell in, JavaCommand jvm, String binding, List<String> arguments) throws Exception {
        JavaCommand program = jvm.withProperty(Mpi.BINDING_PROPERTY, binding)
                .withProperty(
                        "loops",
                        shell.compile(jvm.main().equals(CollectiveRatios.class.getName()) ? "collectives" : "loops")
                                .toString())
                .withProperty("java.library.path", Shell.jarLibraryFolder().toString())
                .withArguments(arguments);
        ProcessBuilder command = new Mpirun(Shell.installation()).ranks(2, program);
        command.environment().putAll(in.variables());
        await(command);
    }

    private void onAnotherMpi(String name) throws Exception {
        Path prefix = Commands.MPIS.resolve(name);
        Path loops = new Commands(shell).compileFor(name, "loops");
        JavaCommand program = JavaCommand.likeThisJvm(Ratios.class.getName())
                .withProperty(Mpi.BINDING_PROPERTY, "ffm")
                .withProperty("latency.mpi.prefix", prefix.toString())
                .withProperty("loops", loops.toString())
                .withArguments(List.of(
                        "send_recv/byte/8/1/1.03",
                        "isend_irecv/byte/8/1/1.03",
                        "stream/byte/8/1/1.03",
                        "put_winfence/byte/8/1/1.03",
                        "send_recv/byte/200K/1/1.01",
                        "send_recv/twovecint_twointgap/96K/16/1.01"))
                .withArguments(name.endsWith("ich") ? List.of("partitioned/byte/8/1/1.03") : List.of());
        ProcessBuilder command = new Mpirun(Installation.under(prefix)).ranks(2, program);
        // Open MPI 5 would say for every window that UCX has no device here.
        command.environment().put("OMPI_MCA_osc", "^ucx");
        List<String> words = new ArrayList<>(List.of(Shell.script("isolated")));
        words.addAll(command.command());
        await(command.command(words));
    }

    private static void await(ProcessBuilder command) throws Exception {
        Job job = Job.start(command, System.out, System.err);
        try (job) {
            job.onExit().orTimeout(10, TimeUnit.MINUTES).join();
            if (job.await() != 0) {
                throw new IllegalStateException("The ranks failed.");
            }
        }
    }
}
