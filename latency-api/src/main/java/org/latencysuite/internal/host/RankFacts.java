package org.latencysuite.internal.host;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.machine.Machine;
import org.latencysuite.mpi.Mpi;

/** What a result records of this rank, beside its host and its CPUs. */
public final class RankFacts {
    private static final String VARIABLES = Variables.inWords(System.getenv());
    private static final Map<String, String> MACHINE = Machine.summary(Path.of("/"));

    private RankFacts() {}

    /** Returns the facts, by their names in result files. */
    public static SortedMap<String, String> of(Mpi mpi) {
        SortedMap<String, String> facts = new TreeMap<>(MACHINE);
        facts.put("variables", VARIABLES);
        facts.put("mpi", mpi.library());
        facts.put("jvm", System.getProperty("java.vm.name") + " " + Runtime.version());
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
