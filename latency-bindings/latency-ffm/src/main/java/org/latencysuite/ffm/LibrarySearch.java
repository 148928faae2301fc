package org.latencysuite.ffm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.latencysuite.internal.system.MpirunSearch;
import org.latencysuite.internal.system.RankVariables;
import org.slf4j.LoggerFactory;

/**
 * Works out which MPI library is meant: the one named, else one that the process has loaded already, else that of the
 * launcher that started the process, else that of the {@code mpirun} on the path.
 */
final class LibrarySearch {
    static final String FILE_PROPERTY = "latency.mpi.library";
    static final String PREFIX_PROPERTY = "latency.mpi.prefix";
    static final String REMEDY =
            "--mpi PREFIX or --mpi-library FILE (in a program: -D" + PREFIX_PROPERTY + " or -D" + FILE_PROPERTY + ")";

    private static final List<String> OPEN_MPI = List.of("libmpi.so.40", "libmpi.40.dylib");
    private static final List<String> MPICH =
            List.of("libmpi.so.12", "libmpich.so.12", "libmpi.so.0", "libmpi.12.dylib");
    private static final List<String> ANY = List.of("libmpi.so", "libmpi.dylib", "libmpi_abi.so.1");

    private LibrarySearch() {}

    /** Returns files or loader names, best first, and notes the places that had none. */
    static List<String> candidates(List<String> tried) {
        String file = System.getProperty(FILE_PROPERTY);
        if (file != null) {
            return List.of(file);
        }
        String prefix = System.getProperty(PREFIX_PROPERTY);
        if (prefix != null) {
            Optional<Path> launcher = MpirunSearch.under(Path.of(prefix)).map(MpirunSearch::followLinks);
            return under(Path.of(prefix), names(launcher.orElse(Path.of("mpirun"))), tried);
        }
        Optional<String> mapped = alreadyLoaded();
        if (mapped.isPresent()) {
            return List.of(mapped.get());
        }
        Optional<Path> ancestor = MpirunSearch.amongAncestors();
        Optional<Path> launcher = ancestor.or(() -> MpirunSearch.onPath().map(MpirunSearch::followLinks));
        List<String> names = names(launcher.orElse(Path.of("mpirun")));
        List<String> candidates = new ArrayList<>();
        // Open MPI 5's mpirun says where its libraries are, before it becomes a prterun that may lie anywhere.
        String folder = System.getenv("OMPI_LIBDIR_LOC");
        if (folder != null) {
            candidates.addAll(in(List.of(Path.of(folder)), names(Path.of("prterun")), tried));
        }
        launcher.map(Path::getParent)
                .map(Path::getParent)
                .ifPresent(root -> candidates.addAll(under(root, names, tried)));
        candidates.addAll(names);
        RankVariables variables = RankVariables.ofThisProcess();
        if (variables.isSrunTask() && variables.rank().orElse(0) == 0 && ancestor.isEmpty()) {
            LoggerFactory.getLogger(LibrarySearch.class)
                    .warn(
                            "Can't tell which MPI belongs to srun; trying {}. Name it with {}.",
                            candidates.getFirst(),
                            REMEDY);
        }
        return candidates;
    }

    /** Two MPIs can share a prefix, as on Debian; the launcher's name tells which is meant. */
    static List<String> names(Path launcher) {
        String name = String.valueOf(launcher.getFileName());
        List<String> names = new ArrayList<>();
        if (!name.contains("hydra") && !name.equals("mpispawn")) {
            names.addAll(OPEN_MPI);
        }
        if (!name.startsWith("orte") && !name.startsWith("prte")) {
            names.addAll(MPICH);
        }
        names.addAll(ANY);
        names.removeIf(library -> library.endsWith(".dylib") != Native.MAC);
        return names;
    }

    static List<String> under(Path prefix, List<String> names, List<String> tried) {
        List<Path> folders = new ArrayList<>();
        for (String folder : List.of("lib", "lib64", "lib/release")) {
            folders.add(prefix.resolve(folder));
        }
        for (String entry :
                Objects.requireNonNullElse(prefix.resolve("lib").toFile().list(), new String[0])) {
            if (entry.contains("-linux-")) {
                folders.add(prefix.resolve("lib").resolve(entry));
            }
        }
        return in(folders, names, tried);
    }

    private static List<String> in(List<Path> folders, List<String> names, List<String> tried) {
        List<String> found = new ArrayList<>();
        for (String name : names) {
            for (Path folder : folders) {
                if (Files.exists(folder.resolve(name))) {
                    found.add(folder.resolve(name).toAbsolutePath().toString());
                }
            }
        }
        if (found.isEmpty()) {
            tried.add("none of " + names + " is in " + folders);
        }
        return found;
    }

    private static Optional<String> alreadyLoaded() {
        try (InputStream maps = new FileInputStream("/proc/self/maps")) {
            String text = new String(maps.readAllBytes(), UTF_8);
            for (String name : List.of("/libmpi_abi.so", "/libmpi.so", "/libmpich.so")) {
                int at = text.indexOf(name);
                if (at >= 0) {
                    int line = text.lastIndexOf('\n', at) + 1;
                    return Optional.of(text.substring(text.indexOf('/', line), text.indexOf('\n', at)));
                }
            }
            return Optional.empty();
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }
}
