package org.latencysuite.internal.host;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.LoadedLibrary;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.machine.Machine;
import org.latencysuite.mpi.Mpi;

/** What a result records of this rank, beside its host and its CPUs. It is read once in a process. */
public final class RankFacts {
    private static final Map<String, String> OF_THE_PROCESS = ofTheProcess();

    /** A process has one native library, so these are kept for every later result. */
    private static @Nullable OfLibrary ofLibrary;

    private RankFacts() {}

    private record OfLibrary(String build, String settings, List<String> warnings) {}

    /** Returns the facts, by their names in result files, in a new map. */
    public static SortedMap<String, String> of(Mpi mpi) {
        SortedMap<String, String> facts = new TreeMap<>(OF_THE_PROCESS);
        OfLibrary library = ofLibrary(mpi);
        facts.put("mpi", mpi.library());
        facts.put("mpi_build", library.build);
        facts.put("mpi_settings", library.settings);
        return facts;
    }

    /** Returns a warning for each MPI variable in this rank's environment that the loaded library doesn't know. */
    public static List<String> warnings(Mpi mpi) {
        return ofLibrary(mpi).warnings;
    }

    private static synchronized OfLibrary ofLibrary(Mpi mpi) {
        Optional<LoadedLibrary> library = MpiInternals.of(mpi).loadedLibrary();
        if (library.isEmpty()) {
            return new OfLibrary("unknown", "", List.of());
        }
        if (ofLibrary == null) {
            ofLibrary = new OfLibrary(
                    LibraryBuild.of(library.get().file()).orElse("unknown"),
                    LibrarySettings.inWords(library.get()),
                    List.copyOf(UnknownVariables.warnings(library.get(), Variables.AT_START.keySet())));
        }
        return ofLibrary;
    }

    private static Map<String, String> ofTheProcess() {
        Map<String, String> facts = new TreeMap<>(Machine.summary(Path.of("/")));
        facts.put("variables", Variables.inWords(Variables.AT_START));
        facts.put("jvm", System.getProperty("java.vm.name") + " " + Runtime.version());
        facts.put(
                "jvm_options",
                JvmOptions.inWords(ManagementFactory.getRuntimeMXBean().getInputArguments()));
        facts.put(
                "os",
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")));
        facts.put(
                "latency",
                Objects.requireNonNullElse(RankFacts.class.getPackage().getImplementationVersion(), "unknown"));
        return facts;
    }
}
