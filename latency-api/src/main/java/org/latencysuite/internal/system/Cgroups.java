package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds this process's control groups, of version 1 or 2. Containers and batch systems set their limits there. */
public final class Cgroups {
    private Cgroups() {}

    /**
     * Returns the folders of the process's group for a controller such as {@code memory}, and of every group above it
     * that the process can see. The limits of all of them hold.
     */
    public static List<Path> folders(Path root, String controller) {
        Optional<String> version1 = Optional.empty();
        Optional<String> version2 = Optional.empty();
        for (String line : SystemFiles.lines(root.resolve("proc/self/cgroup"))) {
            String[] fields = line.split(":", 3);
            if (fields.length == 3 && fields[1].isEmpty()) {
                version2 = Optional.of(fields[2]);
            } else if (fields.length == 3 && listHas(fields[1], controller)) {
                version1 = Optional.of(fields[2]);
            }
        }
        if (version1.isEmpty() && version2.isEmpty()) {
            return List.of();
        }
        Path group = Path.of(version1.isPresent() ? version1.get() : version2.get());
        List<Path> folders = new ArrayList<>();
        for (String line : SystemFiles.lines(root.resolve("proc/self/mountinfo"))) {
            if (line.contains(version1.isPresent() ? " - cgroup " : " - cgroup2 ")) {
                String[] fields = line.split(" ", -1);
                // A container may have mounted only its own part of the tree.
                Path mountedGroup = Path.of(fields[3]);
                if (group.startsWith(mountedGroup)
                        && (version1.isEmpty() || listHas(fields[fields.length - 1], controller))) {
                    Path folder = root.resolve(fields[4].substring(1));
                    folders.add(folder);
                    for (int depth = mountedGroup.getNameCount(); depth < group.getNameCount(); depth++) {
                        folder = folder.resolve(group.getName(depth));
                        folders.add(folder);
                    }
                }
            }
        }
        return folders;
    }

    private static boolean listHas(String commaSeparated, String word) {
        return List.of(commaSeparated.split(",", -1)).contains(word);
    }
}
