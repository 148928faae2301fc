package org.latencysuite.io.workload;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.latencysuite.io.layout.Lines;

/** Finds out which profiler wrote some files, and runs the one that needs no installing. */
final class Profilers {
    private Profilers() {}

    /** Takes a profiler's files a line at a time. */
    interface Reader {
        /** Throws {@link IllegalArgumentException} for a line that is damaged. */
        void accept(String line);

        /** Throws {@link IllegalArgumentException} if something is missing. */
        Profile profile();
    }

    static Profile read(List<Path> given) throws IOException {
        Set<Path> files = new TreeSet<>();
        for (Path file : given) {
            files.addAll(withOtherRanks(file.normalize()));
        }
        if (files.isEmpty()) {
            throw new IOException(
                    given + " has no files that end in .prof. Name Open MPI's monitoring files, or a report of mpiP.");
        }
        MonitoringReader monitoring = new MonitoringReader();
        Reader reader = monitoring;
        for (Path file : files) {
            try (Lines lines = new Lines(file)) {
                String first = Objects.requireNonNullElse(lines.next(), "").strip();
                if (first.equals("@ mpiP") && files.size() == 1) {
                    reader = new MpipReader();
                } else if (!first.equals("# POINT TO POINT")) {
                    throw new IOException(
                            file
                                    + " is neither one of Open MPI's monitoring files nor the only report of mpiP. Name those of one run.");
                }
                readRest(file, lines, reader);
            }
        }
        try {
            return reader.profile();
        } catch (IllegalArgumentException e) {
            throw new IOException(given.getFirst() + ": " + e.getMessage(), e);
        }
    }

    static Profile.Run run(List<String> command) throws IOException, InterruptedException {
        // In the working folder, which ranks on other hosts are the likeliest to share.
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), ".latency-profile-");
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment()
                .putAll(Map.of(
                        "OMPI_MCA_pml_monitoring_enable", "2",
                        "OMPI_MCA_pml_monitoring_enable_output", "3",
                        "OMPI_MCA_pml_monitoring_filename",
                                folder.resolve("rank").toString()));
        Thread onExit = new Thread(() -> remove(folder));
        Runtime.getRuntime().addShutdownHook(onExit);
        try {
            long start = System.nanoTime();
            int status = await(builder.start());
            Duration wall = Duration.ofNanos(System.nanoTime() - start);
            if (filesIn(folder, ".*").isEmpty() || status != 0) {
                return new Profile.Run(status, Optional.empty());
            }
            Profile profile = read(List.of(folder));
            return new Profile.Run(
                    status,
                    Optional.of(new Profile(profile.workload().withWallTime(wall), profile.links(), profile.notes())));
        } finally {
            remove(folder);
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
    }

    private static int await(Process process) throws InterruptedException {
        try {
            return process.waitFor();
        } finally {
            process.destroy();
        }
    }

    private static void readRest(Path file, Lines lines, Reader reader) throws IOException {
        int number = 2;
        for (String line = lines.next(); line != null; line = lines.next(), number++) {
            try {
                reader.accept(line.strip());
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IOException(
                        file + ", line " + number
                                + ": it is damaged or cut off. Use the file as the profiler wrote it.",
                        e);
            }
        }
    }

    private static List<Path> withOtherRanks(Path file) throws IOException {
        Matcher name =
                java.util.regex.Pattern.compile("(.*)\\.\\d+\\.prof").matcher(String.valueOf(file.getFileName()));
        if (Files.isDirectory(file)) {
            return filesIn(file, ".*\\.\\d+\\.prof");
        }
        return name.matches() && Files.exists(file)
                ? filesIn(
                        file.toAbsolutePath().resolveSibling("."),
                        java.util.regex.Pattern.quote(name.group(1)) + "\\.\\d+\\.prof")
                : List.of(file);
    }

    private static List<Path> filesIn(Path folder, String names) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches(names))
                    .map(file -> file.toAbsolutePath().normalize())
                    .toList();
        }
    }

    private static void remove(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }
}
