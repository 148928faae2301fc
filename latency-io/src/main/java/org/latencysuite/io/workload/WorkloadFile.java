package org.latencysuite.io.workload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.apache.commons.csv.CSVFormat;
import org.latencysuite.Sizes;
import org.latencysuite.io.layout.Lines;
import org.latencysuite.io.layout.OwnFile;
import org.latencysuite.io.layout.Spreadsheet;

/** A workload as CSV. The rest of its profile is in comments. */
final class WorkloadFile {
    static final String MARK = "# latency profile\n";

    private static final int MOST_LINKS = 4096;
    private static final java.util.regex.Pattern LINK =
            java.util.regex.Pattern.compile("# (\\d{1,9}) -> (\\d{1,9}): (\\d{1,18}) messages with (\\d{1,18}) bytes");
    private static final List<String> NEEDED = List.of("primitive", "bytes", "count");
    private static final java.util.regex.Pattern WALL_TIME =
            java.util.regex.Pattern.compile("\"?# *wall_s: *(\\d{1,9}(?:[.,]\\d+)?)\\b.*");
    private static final long LARGEST = 16 << 20;

    private final List<Workload.Line> lines = new ArrayList<>();
    private final List<Profile.Link> links = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private Optional<Duration> wallTime = Optional.empty();
    private Spreadsheet sheet = new Spreadsheet(',');
    private List<String> header = List.of();

    private WorkloadFile() {}

    static Profile read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST) {
            throw new IOException(file + " is no workload: that is a file of at most 16 MiB. Check the path.");
        }
        WorkloadFile reader = new WorkloadFile();
        try (Lines text = new Lines(file)) {
            int number = 1;
            for (String line = text.next(); line != null; line = text.next(), number++) {
                try {
                    reader.accept(line);
                } catch (IllegalArgumentException e) {
                    throw new IOException(
                            file + ", line " + number + ": "
                                    + String.valueOf(e.getMessage()).replaceFirst("\\.?$", "."),
                            e);
                }
            }
        }
        if (reader.lines.isEmpty()) {
            throw new IOException(
                    file
                            + " has no messages in it. It needs the header primitive,bytes,count and a line such as send_recv,8,1000.");
        }
        return new Profile(new Workload(reader.lines, reader.wallTime), reader.links, reader.notes);
    }

    static String text(Profile profile) {
        Workload workload = profile.workload();
        StringBuilder text = new StringBuilder(MARK);
        profile.notes().forEach(note -> text.append(OwnFile.comment(note)));
        workload.wallTime()
                .ifPresent(time ->
                        text.append(String.format(Locale.ROOT, "# wall_s: %.3f\n", (double) time.toNanos() / 1e9)));
        text.append("primitive,bytes,count,datatype,ranks\n");
        for (Workload.Line line : workload.lines()) {
            text.append(CSVFormat.DEFAULT.format(
                            line.primitive(),
                            line.bytes(),
                            line.count(),
                            line.datatype(),
                            line.ranks() == 0 ? "" : line.ranks()))
                    .append('\n');
        }
        profile.links().stream()
                .limit(MOST_LINKS)
                .forEach(link -> text.append(OwnFile.comment(link.from() + " -> " + link.to() + ": " + link.messages()
                        + " messages with " + link.bytes() + " bytes")));
        return text.toString();
    }

    private void accept(String line) {
        Matcher wall = WALL_TIME.matcher(line.strip());
        Matcher link = LINK.matcher(line);
        if (link.matches()) {
            links.add(new Profile.Link(
                    Integer.parseInt(link.group(1)),
                    Integer.parseInt(link.group(2)),
                    Long.parseLong(link.group(3)),
                    Long.parseLong(link.group(4))));
        } else if (wall.matches()) {
            wallTime = Optional.of(Duration.ofNanos(
                    Math.round(1e9 * Double.parseDouble(wall.group(1).replace(',', '.')))));
        } else if (line.startsWith("# ") && !MARK.equals(line + "\n")) {
            notes.add(line.substring(2));
        } else if (line.matches("[\\s,;\"]*|\\s*\"?#.*|sep=.")) {
            return;
        } else if (header.isEmpty()) {
            sheet = Spreadsheet.ofHeader(line);
            header = sheet.cells(line.toLowerCase(Locale.ROOT));
            if (!header.containsAll(NEEDED)) {
                throw new IllegalArgumentException(
                        "the header needs the columns primitive, bytes and count, and has " + header);
            }
        } else {
            add(sheet.cells(line));
        }
    }

    private void add(List<String> cells) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException(
                    "it has more cells than the header. Write numbers without thousands separators");
        }
        if (lines.size() == Workload.MOST_LINES) {
            throw new IllegalArgumentException(
                    "a workload has at most " + Workload.MOST_LINES + " lines. Merge sizes that are alike");
        }
        UnaryOperator<String> cell = name ->
                header.contains(name) && header.indexOf(name) < cells.size() ? cells.get(header.indexOf(name)) : "";
        String bytes = cell.apply("bytes");
        Workload.Line line = new Workload.Line(
                cell.apply("primitive"),
                bytes.matches("(?i).*[KMGB]") ? Sizes.parseBytes(bytes) : Spreadsheet.whole(bytes, "the size"),
                count(cell.apply("count")),
                cell.apply("datatype"),
                cell.apply("ranks").matches("(?i)|all")
                        ? 0
                        : Math.clamp(
                                Spreadsheet.whole(cell.apply("ranks"), "the number of ranks"), 1, Integer.MAX_VALUE));
        // Unknown names are found here, where their line is known.
        line.benchmark();
        if (line.ranks() > 2 && !line.isCollective()) {
            throw new IllegalArgumentException(line.primitive() + " is between two ranks. Leave its ranks empty");
        }
        lines.add(line);
    }

    /** Unlike a size, a count may be rounded, as in 1.5E+06. */
    private static long count(String cell) {
        String number = Spreadsheet.withPoint(cell);
        return number.matches("\\d(\\.\\d+)?[eE]\\+?(0?\\d|1[0-5])")
                ? Math.round(Double.parseDouble(number))
                : Spreadsheet.whole(cell, "the count");
    }
}
