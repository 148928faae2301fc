package org.latencysuite.launch;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * The command line of a JVM from the same installation as this one.
 *
 * @param options everything before the main class
 * @param main the main class
 * @param arguments everything after it
 */
public record JavaCommand(List<String> options, String main, List<String> arguments) {
    /** The CPU that a launcher has kept free for a spawned process. */
    static final String SPAWN_CPU_PROPERTY = "latency.spawn.cpu";

    /** The host that a launcher means a spawned process to run on, where the MPI has to be told. */
    public static final String SPAWN_HOST_PROPERTY = "latency.spawn.host";

    /** Copies the lists. */
    public JavaCommand {
        options = List.copyOf(options);
        arguments = List.copyOf(arguments);
    }

    /**
     * Returns a JVM with this one's options, class path and module path, except a debugger's and an IDE's own, whose
     * ports are taken.
     */
    public static JavaCommand likeThisJvm(String main) {
        List<String> options = new ArrayList<>();
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.startsWith("-Djdk.module.main=")) {
                options.add("--add-modules=" + option.substring(option.indexOf('=') + 1));
            } else if (!option.matches(
                    "-agentlib:jdwp.*|-Xrunjdwp.*|-javaagent:.*(idea_rt|debugger-agent|javaagent-shaded)\\.jar.*")) {
                options.add(option);
            }
        }
        String classPath = System.getProperty("java.class.path", "");
        if (!classPath.isEmpty()) {
            options.addAll(List.of("-cp", classPath));
        }
        return new JavaCommand(options, main, List.of());
    }

    /** Returns a JVM like this one for a user's program, with the options that the numbers need. */
    public static JavaCommand forRanks(Class<?> main) {
        // A program that was started as "java Main.java" has no class file.
        String source = System.getProperty("jdk.launcher.sourcefile");
        boolean inSource = source != null && !ClassLoader.getSystemClassLoader().equals(main.getClassLoader());
        StringJoiner modules = new StringJoiner(",", "--enable-native-access=", "").add("ALL-UNNAMED");
        Stream.of("org.latencysuite.ffm", "org.latencysuite.comms", "org.latencysuite.ompi", "mpi")
                .filter(name -> ModuleLayer.boot().findModule(name).isPresent())
                .forEach(modules::add);
        JavaCommand like = likeThisJvm(inSource ? String.valueOf(source) : main.getName());
        List<String> needed = new ArrayList<>(
                List.of(modules.toString(), "-XX:+UseSystemMemoryBarrier", "-XX:+PerfDisableSharedMem"));
        if (like.options.stream().noneMatch(JavaCommand::isCollector)) {
            needed.add("-XX:+UseSerialGC");
        }
        // They come first, so that the user's own win.
        return new JavaCommand(concat(needed, like.options), like.main, List.of());
    }

    /** Adds JVM options. A garbage collector among them replaces an earlier one, since the JVM refuses two. */
    public JavaCommand withOptions(List<String> more) {
        List<String> kept = new ArrayList<>(options);
        for (String option : more) {
            if (isCollector(option)) {
                kept.removeIf(JavaCommand::isCollector);
            }
        }
        return new JavaCommand(concat(kept, more), main, arguments);
    }

    /** Adds a system property. */
    public JavaCommand withProperty(String key, String value) {
        return withOptions(List.of("-D" + key + "=" + value));
    }

    /** Adds arguments for the program. */
    public JavaCommand withArguments(List<String> more) {
        return new JavaCommand(options, main, concat(arguments, more));
    }

    /** Returns the words of the command. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(options);
        words.add(main);
        words.addAll(arguments);
        return words;
    }

    /**
     * Returns the words to spawn it with. It also gets what this JVM has acquired since it started: this library's
     * properties and the context class loader's jars. It runs on the core that {@link Mpirun} kept free, if any.
     */
    public List<String> asSpawned() {
        JavaCommand child = this;
        for (String key : System.getProperties().stringPropertyNames()) {
            if (key.startsWith("latency.") || key.equals("java.library.path")) {
                child = child.withProperty(key, System.getProperty(key));
            }
        }
        if (Thread.currentThread().getContextClassLoader() instanceof URLClassLoader loader) {
            StringJoiner classPath =
                    new StringJoiner(File.pathSeparator).add(System.getProperty("java.class.path", ""));
            for (URL place : loader.getURLs()) {
                if (place.getProtocol().equals("file")) {
                    classPath.add(Path.of(URI.create(place.toString())).toString());
                }
            }
            child = child.withOptions(List.of("-cp", classPath.toString()));
        }
        Integer cpu = Integer.getInteger(SPAWN_CPU_PROPERTY);
        return cpu == null ? child.words() : child.onCpu(cpu);
    }

    /** Hides the name java from Open MPI's launcher, which would put the working folder on the class path. */
    List<String> behindEnv() {
        return concat(List.of("env"), words());
    }

    List<String> onCpu(int cpu) {
        return concat(List.of("taskset", "-c", Integer.toString(cpu)), words());
    }

    private static boolean isCollector(String option) {
        return option.startsWith("-XX:+Use") && option.endsWith("GC");
    }

    private static List<String> concat(List<String> a, List<String> b) {
        List<String> both = new ArrayList<>(a);
        both.addAll(b);
        return both;
    }
}
