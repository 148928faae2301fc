package org.latencysuite.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.latencysuite.internal.system.SystemFiles;

/**
 * The parameters that a site or a user has given Open MPI, in files, variables or arguments. Ours are variables, which
 * would win over a file, or clash with it. The files are read here, since {@code ompi_info} would add to every run.
 */
final class SiteSettings {
    private final Map<String, String> values = new HashMap<>();

    /** Reads them, the weakest first. Other MPIs have none. */
    SiteSettings(Installation mpi, Map<String, String> variables, List<String> arguments) {
        if (!mpi.isOpenMpi()) {
            return;
        }
        for (Path folder : folders(mpi, variables)) {
            read(folder.resolve("openmpi-mca-params.conf"));
            read(folder.resolve("prte-mca-params.conf"));
            read(folder.resolve("openmpi-mca-params-override.conf"));
        }
        for (String folder : List.of(".openmpi", ".prte")) {
            read(Path.of(variables.getOrDefault("HOME", "/"), folder, "mca-params.conf"));
        }
        readAll(variables.getOrDefault("OMPI_MCA_mca_base_param_files", ""));
        readAll(variables.getOrDefault("OMPI_MCA_mca_param_files", ""));
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            if (variable.getKey().startsWith("OMPI_MCA_") || variable.getKey().startsWith("PRTE_MCA_")) {
                values.put(variable.getKey().substring("OMPI_MCA_".length()), variable.getValue());
            }
        }
        for (int i = 0; i + 1 < arguments.size(); i++) {
            String option = arguments.get(i);
            if (option.startsWith("-") && option.endsWith("mca") && i + 2 < arguments.size()) {
                values.put(arguments.get(i + 1), arguments.get(i + 2));
            } else if (option.endsWith("-tune") || option.equals("-am")) {
                readAll(arguments.get(i + 1));
            }
        }
    }

    /** Returns the value of the first of these parameters that has one. */
    Optional<String> get(String... names) {
        for (String name : names) {
            String value = values.getOrDefault(name, "");
            if (!value.isEmpty()) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }

    /** Returns where the installation may keep its files of settings. */
    static List<Path> folders(Installation mpi, Map<String, String> variables) {
        if (variables.containsKey("OPAL_SYSCONFDIR")) {
            return List.of(Path.of(variables.get("OPAL_SYSCONFDIR")));
        }
        List<Path> folders = new ArrayList<>(List.of(mpi.prefix().resolve("etc")));
        if (mpi.prefix().startsWith("/usr") && !mpi.prefix().startsWith("/usr/local")) {
            // Debian's, and Red Hat's, such as /etc/openmpi-x86_64.
            for (Path folder : SystemFiles.list(Path.of("/etc"))) {
                if (folder.toString().startsWith("/etc/openmpi") || folder.endsWith("prrte")) {
                    folders.add(folder);
                }
            }
        }
        return folders;
    }

    private void readAll(String files) {
        for (String file : files.replace(':', ',').split(",", -1)) {
            read(Path.of(file));
        }
    }

    private void read(Path file) {
        for (String line : SystemFiles.lines(file)) {
            String setting = line.split("#", -1)[0].strip();
            int equals = setting.indexOf('=');
            String[] words = setting.split(" ", 3);
            if (words.length == 3 && words[0].endsWith("-mca")) {
                values.put(words[1], words[2]);
            } else if (equals > 0) {
                values.put(
                        setting.substring(0, equals).strip(),
                        setting.substring(equals + 1).strip());
            }
        }
    }
}
