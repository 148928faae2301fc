package org.latencysuite.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.latencysuite.internal.system.SystemFiles;

/**
 * The nodes that a batch system or a default host file provides. Left to itself, a launcher fills the first node before
 * it moves on, and one that was built without support for the batch system never leaves it.
 */
final class Allocation {
    private Allocation() {}

    /** Returns each node once, in the order given; none outside an allocation. */
    static List<String> nodes(Installation mpi, Map<String, String> variables, SiteSettings site) {
        if (variables.containsKey("SLURM_JOB_NODELIST")) {
            return expand(variables.get("SLURM_JOB_NODELIST"));
        }
        // PBS, LSF and Grid Engine.
        for (String variable : List.of("PBS_NODEFILE", "LSB_DJOB_HOSTFILE", "PE_HOSTFILE")) {
            if (variables.containsKey(variable)) {
                return read(Path.of(variables.get(variable)));
            }
        }
        if (!mpi.isOpenMpi()) {
            String file = variables.get(
                    mpi.family() == Installation.Family.INTEL ? "I_MPI_HYDRA_HOST_FILE" : "HYDRA_HOST_FILE");
            return file == null ? List.of() : read(Path.of(file));
        }
        Optional<String> list = site.get("orte_default_dash_host", "prte_default_dash_host");
        if (list.isPresent()) {
            return names(List.of(list.get().split(",", -1)));
        }
        Optional<String> file = site.get("orte_default_hostfile", "prte_default_hostfile");
        if (file.isPresent()) {
            return read(Path.of(file.get()));
        }
        List<String> lines = new ArrayList<>();
        boolean version4 = mpi.family() == Installation.Family.OPEN_MPI_4;
        for (Path folder : SiteSettings.folders(mpi, variables)) {
            lines.addAll(
                    SystemFiles.lines(folder.resolve(version4 ? "openmpi-default-hostfile" : "prte-default-hostfile")));
        }
        return names(lines);
    }

    /** Returns whether a name is this machine's, with or without a domain. */
    static boolean isThisHost(String node) {
        String own = SystemFiles.read(Path.of("/proc/sys/kernel/hostname")).orElse("");
        return node.equals("localhost")
                || node.equals("127.0.0.1")
                || node.split("\\.", -1)[0].equals(own.split("\\.", -1)[0]);
    }

    /** Expands one of Slurm's host lists, such as {@code a[08-10,15],rack[1-2]-n[1-4]}. */
    static List<String> expand(String list) {
        List<String> nodes = new ArrayList<>();
        for (String name : list.split(",(?![^\\[]*])", -1)) {
            int open = name.indexOf('[');
            int close = name.indexOf(']');
            if (open < 0 || close < open) {
                nodes.add(name);
                continue;
            }
            for (String range : name.substring(open + 1, close).split(",", -1)) {
                String[] ends = range.split("-", -1);
                for (long n = Long.parseLong(ends[0]); n <= Long.parseLong(ends[ends.length - 1]); n++) {
                    String digits = Long.toString(n);
                    String zeros = "0".repeat(Math.max(0, ends[0].length() - digits.length()));
                    nodes.addAll(expand(name.substring(0, open) + zeros + digits + name.substring(close + 1)));
                }
            }
        }
        return nodes;
    }

    private static List<String> read(Path hostFile) {
        return names(SystemFiles.lines(hostFile));
    }

    /** In every format a line begins with the name, as in {@code a slots=4}, {@code a:4} or {@code user@a}. */
    private static List<String> names(List<String> lines) {
        Set<String> names = new LinkedHashSet<>();
        for (String line : lines) {
            String text = line.strip();
            if (!text.isEmpty() && !text.startsWith("#")) {
                String name = text.split("[\\s:#]", -1)[0];
                if (name.startsWith("^")) {
                    names.remove(name.substring(1));
                } else {
                    names.add(name.substring(name.indexOf('@') + 1));
                }
            }
        }
        return List.copyOf(names);
    }
}
