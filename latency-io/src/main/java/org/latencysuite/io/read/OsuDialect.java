package org.latencysuite.io.read;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Pattern;

/** OSU's point-to-point and one-sided programs. They have no end mark, so a table counts as whole. */
final class OsuDialect implements FileScanner.Dialect {
    private static final Map<String, String> ONE_SIDED = Map.of(
            "mpi_accumulate",
            "accumulate",
            "mpi_fetch_and_op",
            "fetch_and_op",
            "mpi_compare_and_swap",
            "compare_and_swap");

    private final FileScanner scanner;
    private Draft draft = new Draft("");
    private String title = "";
    private String synchronisation = "";
    private String allocation = "";
    private List<String> columns = List.of();

    OsuDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("# OSU ");
    }

    @Override
    public void accept(String line) {
        String text = line.toLowerCase(Locale.ROOT);
        if (starts(line)) {
            title = text;
            synchronisation = "";
            allocation = "";
            columns = List.of();
            draft = new Draft("");
        } else if (text.startsWith("# synchronization:")) {
            synchronisation = text;
        } else if (text.startsWith("# window creation:")) {
            allocation = text.contains("allocate") ? ":allocate" : "";
        } else if (text.startsWith("# datatype:")) {
            draft = new Draft("");
            draft.facts.put(
                    "datatype", text.replaceAll("# datatype: *(mpi_)?|\\.$", "").replace("char", "byte"));
        } else if (text.matches("# *\\[ pairs: \\d+ .*") && !text.contains("pairs: 1 ")) {
            title += " sum of " + text.replaceAll("# *\\[ pairs: (\\d+) .*", "$1") + " pairs";
        } else if (text.matches("# *size\\b.*")) {
            table(text);
        } else if (!columns.isEmpty()) {
            draft.cells(line, columns.size(), scanner.unterminated()).ifPresent(this::row);
        }
    }

    private void table(String header) {
        String datatype = draft.fact("datatype");
        columns = List.of(header.substring(1).strip().split("\\s{2,}|\t|(?<=\\)) (?=[a-z])|(?<=^size) ", -1));
        boolean bandwidth = title.contains("bandwidth");
        boolean oneSided =
                !synchronisation.isEmpty() || title.matches(".*(put|get|accumulate|fetch_and_op|compare_and_swap).*");
        boolean twoSided = title.matches(
                "# osu \\S+ (java )?(multi(ple|-threaded|-process)? |bi-directional |partitioned )?(latency|bandwidth) .*");
        if (columns.size() < 2 || !(oneSided || twoSided)) {
            throw new IllegalArgumentException("this is not one of OSU's point-to-point or one-sided programs");
        }
        draft = scanner.begin("osu");
        draft.ended = true;
        draft.facts.put("statistic", "average");
        draft.facts.put("datatype", datatype.isEmpty() ? "byte" : datatype);
        draft.facts.put("program", title.substring(2));
        if (title.contains(" sum of ")) {
            Facts.CONCURRENCY.put(draft.facts, title.substring(title.indexOf("sum of ")));
        } else if (title.contains(" multi")) {
            Facts.CONCURRENCY.put(
                    draft.facts, title.contains("multiple") ? "" : title.replaceAll(".* (multi\\S*) .*", "$1"));
        }
        boolean duplex = title.contains("bi-directional");
        boolean active = synchronisation.contains("fence") || synchronisation.contains("post");
        Pattern stream = duplex ? Pattern.STREAM_DUPLEX : Pattern.STREAM;
        draft.pattern = bandwidth ? stream : oneSided && !active ? Pattern.ONE_WAY : Pattern.PING_PONG;
        String streaming = duplex ? "stream_duplex" : "stream";
        String persistent = title.contains("persistent") ? "persistent" : "";
        String name = bandwidth
                ? (oneSided ? oneSidedName() + " " : persistent.isEmpty() ? "" : "persistent ") + streaming
                : oneSided ? oneSidedName() : persistent.isEmpty() ? "send_recv" : persistent;
        draft.facts.put("primitive", name);
    }

    private String oneSidedName() {
        String call = title.replaceAll(".*?(mpi_\\w+).*", "$1");
        String epoch = synchronisation.contains("fence")
                ? "winfence"
                : synchronisation.contains("post")
                        ? "startpost"
                        : synchronisation
                                .replaceAll(".*mpi_win_(\\w+?)(/.*)?$", "$1")
                                .replace("unlock", "lock");
        String name = ONE_SIDED.containsKey(call) && epoch.equals("flush")
                ? ONE_SIDED.get(call)
                : call.replace("mpi_", "") + "_" + epoch;
        return name + allocation;
    }

    private void row(List<String> cells) {
        if (cells.contains("Fail")) {
            throw new IllegalArgumentException("OSU's own validation failed at this size");
        }
        long bytes = Draft.size(cells.getFirst());
        double value = Draft.number(cells.get(1));
        if (bytes > 0) {
            Pattern pattern = Objects.requireNonNull(draft.pattern);
            // A bandwidth is inversely proportional to its time, so the same formula leads back.
            draft.add(
                    bytes,
                    columns.get(1).contains("mb/s") ? pattern.megabytesPerSecond(bytes, value) : value,
                    Double.NaN);
        }
    }
}
