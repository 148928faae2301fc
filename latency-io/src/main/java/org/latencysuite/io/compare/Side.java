package org.latencysuite.io.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;

/**
 * One of the things that are compared: an MPI, a setting, a night.
 *
 * @param name what the verdict calls it
 * @param curves its launches
 */
public record Side(String name, List<Curve> curves) {
    /** Copies the list. */
    public Side {
        curves = List.copyOf(curves);
    }

    /**
     * Reads a side from each file or folder. Each is named by its file, or by its whole path where that isn't enough.
     */
    public static List<Side> read(List<Path> paths) throws IOException {
        Function<Path, String> shortName =
                path -> withoutExtension(path.toAbsolutePath().normalize().getFileName());
        boolean shortSuffice = paths.stream().map(shortName).distinct().count() == paths.size();
        List<String> names = Names.of(paths.stream()
                .map(path -> Map.of("file", shortSuffice ? shortName.apply(path) : path.toString()))
                .toList());
        List<Side> sides = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            sides.add(new Side(names.get(i), ResultFiles.read(paths.get(i))));
        }
        return sides;
    }

    /** Reads a side from each file and each folder in a folder, in the order of their names. */
    public static List<Side> entriesOf(Path folder) throws IOException {
        Map<Path, List<Curve>> entries = ResultFiles.read(folder).stream()
                .collect(Collectors.groupingBy(
                        curve -> folder.relativize(curve.file()).getName(0), LinkedHashMap::new, Collectors.toList()));
        boolean shortSuffice =
                entries.keySet().stream().map(Side::withoutExtension).distinct().count() == entries.size();
        return entries.entrySet().stream()
                .map(entry -> new Side(
                        shortSuffice
                                ? withoutExtension(entry.getKey())
                                : entry.getKey().toString(),
                        entry.getValue()))
                .toList();
    }

    private static String withoutExtension(@Nullable Path name) {
        return Objects.toString(name, "/").replaceFirst("(?<=.)\\.[a-z]+$", "");
    }

    /**
     * Returns the sides that a {@link Versus} stored, the baseline first and without any that failed. Other results
     * have none.
     */
    public static List<Side> storedIn(List<Curve> curves) {
        Map<String, Map<String, String>> failed = failures(curves);
        Map<String, List<Curve>> byName = new LinkedHashMap<>();
        for (Curve curve : curves) {
            String name = Facts.SIDE.in(curve.facts());
            if (!name.isEmpty()
                    && !failed.getOrDefault(Facts.VERSUS.in(curve.facts()), Map.of())
                            .containsKey(name)) {
                byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(curve);
            }
        }
        return byName.entrySet().stream()
                .map(side -> new Side(side.getKey(), side.getValue()))
                .toList();
    }

    /** Returns, for each {@link Versus}, the causes by the names of its sides that failed. */
    static Map<String, Map<String, String>> failures(List<Curve> curves) {
        Map<String, Map<String, String>> failed = new LinkedHashMap<>();
        for (Curve curve : curves) {
            if (curve.facts().containsKey(Facts.FAILED_SIDES.name())) {
                failed.computeIfAbsent(Facts.VERSUS.in(curve.facts()), _ -> new LinkedHashMap<>())
                        .putAll(ResultReader.facts(Facts.FAILED_SIDES.in(curve.facts())));
            }
        }
        return failed;
    }
}
