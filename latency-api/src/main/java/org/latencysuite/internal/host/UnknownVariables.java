package org.latencysuite.internal.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.LoadedLibrary;

/** Finds the MPI variables in an environment that the loaded library ignores in silence. In doubt it says nothing. */
final class UnknownVariables {
    private static final String MPICH_PREFIX = "MPIR_CVAR_";
    private static final List<String> PREFIXES =
            List.of(Variables.OPEN_MPI_PREFIX, MPICH_PREFIX, "MPIR_PARAM_", "MPICH_", "MVP_", "MV2_", "I_MPI_");

    /** These are for Intel MPI's launcher, and batch systems set some of them for every job. */
    private static final List<String> FOR_LAUNCHERS =
            List.of("I_MPI_PIN", "I_MPI_INTERNAL_", "I_MPI_PMI", "I_MPI_JOB_", "I_MPI_PERHOST");

    /** The projects and frameworks of Open MPI 4 and 5. A rank loads only some, and only when it needs them. */
    private static final String OPEN_MPI_PARTS = " accelerator allocator atomic backtrace bml btl coll common compress"
            + " crcp crs dl errmgr event fbtl fcoll filem fs hook if installdirs io iof mca memchecker memcpy"
            + " memheap memory mpool mtl ompi oob op opal osc oshmem part patcher pml pstat rcache reachable rml"
            + " rtc rte scoll sharedfp shmem smsc snapc spml sshmem sstore state threads timer topo vprotocol ";

    private final LoadedLibrary library;
    private final Set<String> controlVariables;
    private @Nullable Set<String> namesInFile;

    private UnknownVariables(LoadedLibrary library) {
        this.library = library;
        this.controlVariables = library.controlVariables().names();
    }

    /** Returns a warning for each of these variables that the library doesn't know, in the order of their names. */
    static List<String> warnings(LoadedLibrary library, Collection<String> variables) {
        UnknownVariables check = new UnknownVariables(library);
        List<String> warnings = new ArrayList<>();
        for (String name : new TreeSet<>(variables)) {
            if (Variables.prefixOf(name, PREFIXES).isPresent()
                    && Variables.isSetting(name)
                    && Variables.prefixOf(name, FOR_LAUNCHERS).isEmpty()
                    && !check.controlVariables.isEmpty()
                    && !check.mayKnow(name)) {
                warnings.add("The loaded MPI doesn't know the variable " + name + ", so it has no effect."
                        + " The nearest name that it knows is " + check.nearest(name) + ".");
            }
        }
        return warnings;
    }

    private boolean mayKnow(String name) {
        if (name.startsWith(Variables.OPEN_MPI_PREFIX)) {
            return library.isOpenMpi() && openMpiMayKnow(withoutPrefix(name));
        }
        if (library.isOpenMpi()) {
            return false;
        }
        // A file without any such name is only a wrapper around the real library.
        return controlVariables.contains(name)
                || namesInFile().contains(name)
                || namesInFile().isEmpty();
    }

    /** Only the loaded components have registered their variables, and one for another component is no mistake. */
    private boolean openMpiMayKnow(String name) {
        if (controlVariables.contains(name)) {
            return true;
        }
        String[] words = name.split("_", 3);
        boolean ofLoadedComponent =
                words.length > 1 && controlVariables.contains(words[0] + "_" + words[1] + "_major_version");
        if (ofLoadedComponent || !OPEN_MPI_PARTS.contains(" " + words[0] + " ")) {
            return false;
        }
        for (String known : controlVariables) {
            // Components such as psm and psm2 differ in a digit alone.
            if (Math.abs(known.length() - name.length()) <= 1
                    && known.startsWith(words[0] + "_")
                    && EditDistance.between(known, name) == 1
                    && !known.replaceAll("\\d", "").equals(name.replaceAll("\\d", ""))) {
                return false;
            }
        }
        return true;
    }

    /** MPICH's relatives read many variables that {@code MPI_T} doesn't list, but their file spells each one out. */
    private Set<String> namesInFile() {
        if (namesInFile == null) {
            namesInFile = new HashSet<>();
            String text = fileAsText();
            for (String prefix : PREFIXES.subList(1, PREFIXES.size())) {
                for (int start = text.indexOf(prefix); start >= 0; start = text.indexOf(prefix, start + 1)) {
                    int end = start;
                    while (end < text.length() && isInName(text.charAt(end))) {
                        end++;
                    }
                    namesInFile.add(text.substring(start, end));
                }
            }
        }
        return namesInFile;
    }

    private String fileAsText() {
        try {
            return Files.readString(library.file(), ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }

    private String nearest(String name) {
        Set<String> candidates = new TreeSet<>();
        String prefix = Variables.prefixOf(name, PREFIXES).orElseThrow();
        if (namesInFile != null) {
            for (String known : namesInFile) {
                if (known.startsWith(prefix)) {
                    candidates.add(known);
                }
            }
        }
        if (candidates.isEmpty()) {
            for (String known : controlVariables) {
                candidates.add(library.isOpenMpi() ? Variables.OPEN_MPI_PREFIX + known : known);
            }
        }
        String wanted = withoutPrefix(name).toLowerCase(Locale.ROOT);
        String nearest = "";
        int fewestEdits = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int edits = EditDistance.between(wanted, withoutPrefix(candidate).toLowerCase(Locale.ROOT));
            if (edits < fewestEdits) {
                nearest = candidate;
                fewestEdits = edits;
            }
        }
        return nearest;
    }

    private static String withoutPrefix(String name) {
        return name.substring(Variables.prefixOf(name, PREFIXES).orElse("").length());
    }

    private static boolean isInName(char letter) {
        return letter == '_' || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
    }
}
