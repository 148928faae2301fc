package org.latencysuite.io.read;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.result.Pattern;

/** OSU's programs for MPI, in C, Java and Python. They have no end mark, so a table counts as whole. */
final class OsuDialect implements FileScanner.Dialect {
    /** Columns are two spaces apart, or one where a name is long or a web page has dropped the rest. */
    private static final String BETWEEN_COLUMNS =
            "\\s{2,}(?![ (])|\t+|(?<=\\)|^size|iterations|validation|[^(]mb/s|messages/s) (?=[a-z])";

    private static final List<String> TIMES = List.of("avglatency(us)", "latency(us)", "purecomm.(us)");
    private static final List<String> BANDWIDTHS = List.of("bandwidth(mb/s)", "bi-bandwidth(mb/s)", "mb/s");
    private static final String TRANSMITTED = "transmitsize";
    private static final Map<String, String> OTHER_TIMES = Map.of(
            "minlatency(us)", "rank_min_us",
            "maxlatency(us)", "rank_max_us",
            "mincomm.(us)", "rank_min_us",
            "maxcomm.(us)", "rank_max_us",
            "p50taillat(us)", "p50_us",
            "p90taillat(us)", "p90_us",
            "p95taillat(us)", "p95_us",
            "p99taillat(us)", "p99_us");

    private final FileScanner scanner;

    /** The numbers of threads or processes, which come before the title that they belong to. */
    private final Set<String> workers = new LinkedHashSet<>();

    /** What the lines between the title and the columns say. */
    private final Map<String, String> facts = new HashMap<>();

    private String title = "";
    private String synchronisation = "";
    private String windowCreation = "";
    private List<String> columns = List.of();
    private @Nullable PeerTable table;
    private Optional<OsuProgram> program = Optional.empty();

    OsuDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return isTitle(line) || countsWorkers(line);
    }

    private static boolean isTitle(String line) {
        return line.startsWith("# OSU ") || line.startsWith("# OMB ");
    }

    private static boolean countsWorkers(String line) {
        return line.startsWith("# Number of ") && (line.contains(" threads:") || line.contains(" forked processes "));
    }

    @Override
    public void accept(String line) {
        String text = line.toLowerCase(Locale.ROOT);
        if (isTitle(line)) {
            begin(line);
        } else if (countsWorkers(line)) {
            workers.add(text.substring("# number of ".length()).replaceAll("\\s+", " "));
        } else if (!(line.startsWith("#") || line.startsWith("[ pairs:"))
                || !comment(text.replaceFirst("^#", "").strip())) {
            if (table == null && PeerTable.isNumbers(line)) {
                open();
            }
            PeerTable current = table;
            if (current != null) {
                current.row(line).ifPresent(cells -> row(current, cells));
            } else if (PeerTable.isNumbers(line)) {
                scanner.passOver("a table of " + title.replaceFirst("^# ", ""));
            }
        }
    }

    private void begin(String line) {
        title = line.replaceAll("\\s+", " ");
        facts.clear();
        Facts.CONCURRENCY.put(facts, String.join(", ", workers));
        workers.clear();
        synchronisation = "";
        windowCreation = "";
        columns = List.of();
        table = null;
    }

    /** Returns whether it is one of OSU's. */
    private boolean comment(String text) {
        if (text.startsWith("synchronization:")) {
            synchronisation = text;
        } else if (text.startsWith("window creation:")) {
            windowCreation = text;
        } else if (text.startsWith("send buffer on") || text.startsWith("rank 0 memory on")) {
            Facts.MEMORY.put(facts, text.replaceAll(" \\(\\w+\\)", ""));
        } else if (text.matches("\\[ *pairs: \\d+ *].*")) {
            String pairs = text.replaceAll("\\[ *pairs: (\\d+).*", "$1");
            Facts.CONCURRENCY.put(facts, pairs.equals("1") ? "" : "sum of " + pairs + " pairs");
            if (text.matches(".*window size: \\d{1,9} *]")) {
                facts.put(Facts.WINDOW.name(), text.replaceAll(".*: (\\d+) *]", "$1"));
            }
        } else if (text.startsWith("datatype:")) {
            datatype(text.replaceAll("datatype: *(mpi_)?|\\.$", "").replaceFirst("^char$", "byte"));
        } else if (text.matches("(size|avg latency|overall ?\\()\\b.*")) {
            header(Stream.of(text.split(BETWEEN_COLUMNS, -1))
                    .map(name -> name.replaceAll("\\s", ""))
                    .toList());
        } else {
            return false;
        }
        return true;
    }

    /** Versions 7.1 and 7.2 name it below the columns, and later ones above. */
    private void datatype(String name) {
        Facts.DATATYPE.put(facts, name);
        if (table != null && !table.hasRows()) {
            describe(table.draft);
        } else {
            table = null;
        }
    }

    private void header(List<String> names) {
        if (!columns.isEmpty() && !columns.equals(names)) {
            begin("a program that follows OSU's");
        }
        columns = names;
        open();
    }

    private void open() {
        program = OsuProgram.of(title.toLowerCase(Locale.ROOT), synchronisation, windowCreation)
                .filter(known -> valueColumn(known).isPresent());
        table = null;
        if (program.isPresent()) {
            Draft draft = scanner.begin("osu");
            draft.ended = true;
            describe(draft);
            table = new PeerTable(scanner, draft, columns, hasSizes());
        }
    }

    private boolean hasSizes() {
        return columns.getFirst().matches("size(\\(b(ytes)?\\))?");
    }

    private Optional<String> valueColumn(OsuProgram known) {
        boolean streams = known.pattern() == Pattern.STREAM || known.pattern() == Pattern.STREAM_DUPLEX;
        return (streams ? BANDWIDTHS : TIMES)
                .stream()
                        .filter(columns::contains)
                        .filter(_ -> hasSizes() != known.primitive().contains("barrier"))
                        .findFirst();
    }

    private void describe(Draft draft) {
        OsuProgram known = program.orElseThrow();
        draft.pattern = known.pattern();
        draft.facts.putAll(facts);
        draft.facts.putIfAbsent(Facts.DATATYPE.name(), known.usualDatatype());
        if (columns.contains(TRANSMITTED)) {
            Facts.DATATYPE.put(draft.facts, "derived from " + Facts.DATATYPE.in(draft.facts));
        }
        if (Facts.CONCURRENCY.in(facts).isEmpty()) {
            Facts.CONCURRENCY.put(draft.facts, known.concurrency());
        }
        Facts.PRIMITIVE.put(draft.facts, known.primitive());
        Facts.PROGRAM.put(draft.facts, title.substring(2).toLowerCase(Locale.ROOT));
        Facts.STATISTIC.put(draft.facts, known.pattern() == Pattern.COLLECTIVE ? RankMean.STATISTIC : "average");
        if (title.contains(" MPI-") && Facts.MEMORY.in(facts).isEmpty()) {
            draft.warnings.add(
                    "OSU doesn't print here whether its buffers were on a device. Make sure that they were alike in all that is compared.");
        }
        if (known.pattern() == Pattern.COLLECTIVE) {
            draft.warnings.add(
                    "OSU doesn't print the number of ranks. Make sure that it was the same in all that is compared.");
        }
    }

    private void row(PeerTable into, PeerTable.Cells row) {
        OsuProgram known = program.orElseThrow();
        long bytes = hasSizes() ? Draft.size(row.text(row.has(TRANSMITTED) ? TRANSMITTED : columns.getFirst())) : 0;
        if (row.cells().stream().anyMatch(cell -> cell.matches("(?i)fail(ed)?"))
                || !row.text("errors").matches("0?")) {
            into.draft.lose(bytes, "OSU's own validation failed");
            return;
        }
        String column = valueColumn(known).orElseThrow();
        double value = row.number(column);
        // A derived type may send as much from a larger buffer as from a smaller one.
        if ((bytes > 0 || !hasSizes()) && !(row.has(TRANSMITTED) && into.draft.has(bytes))) {
            // A bandwidth is inversely proportional to its time, so the same formula leads back.
            into.add(
                    bytes,
                    BANDWIDTHS.contains(column) ? known.pattern().megabytesPerSecond(bytes, value) : value,
                    row.numbers(OTHER_TIMES));
        }
    }
}
