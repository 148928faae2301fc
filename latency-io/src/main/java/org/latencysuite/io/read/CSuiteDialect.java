package org.latencysuite.io.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Pattern;

/** The C latency-testsuite. It has no end mark, so a table counts as whole. */
final class CSuiteDialect implements FileScanner.Dialect {
    private static final String PRIMITIVE = "# Communication primitive:";
    private static final double MB_IN_A_MIB = 1.048576;

    private final FileScanner scanner;
    private final Map<String, String> header = new HashMap<>();
    private @Nullable Draft draft;

    CSuiteDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("#Sender is ") || line.startsWith("#Receiver is ") || line.startsWith(PRIMITIVE);
    }

    @Override
    public void accept(String line) {
        if (line.startsWith(PRIMITIVE)) {
            begin(line.substring(PRIMITIVE.length()).strip());
        } else if (starts(line)) {
            header.put(
                    line.startsWith("#Sender") ? "first_host" : "second_host",
                    line.substring(line.indexOf(" is ") + 4));
        } else if (line.startsWith("# Number of segments per message")) {
            Facts.SEGMENTS.put(header, (int)
                    Draft.size(line.substring(line.indexOf(':') + 1).strip()));
        } else if (draft != null && line.startsWith("#") && line.contains("datatype ")) {
            String type = line.substring(line.indexOf("datatype ") + "datatype ".length());
            draft.facts.putIfAbsent("datatype", type.toLowerCase(Locale.ROOT).replace("mpi_", ""));
        } else if (draft != null) {
            Draft table = draft;
            table.cells(line.replaceAll("\\+/-\\s+", "+/-"), 7, scanner.unterminated())
                    .ifPresent(cells -> row(table, cells));
        }
    }

    private void begin(String calls) {
        String text = calls.toLowerCase(Locale.ROOT);
        boolean oneSided = text.contains("put") || text.contains("get");
        boolean duplex = oneSided ? text.contains("duplex") : text.matches(".*(sendrecv|isend|irecv).*");
        if (!oneSided && !text.contains("send")) {
            throw new IllegalArgumentException("'" + calls + "' is not one of the C suite's point-to-point primitives");
        }
        String oneSidedName =
                (text.contains("put") ? "put" : "get") + (text.contains("fence") ? "_winfence" : "_startpost");
        draft = scanner.begin("c-suite");
        draft.ended = true;
        draft.pattern = duplex ? Pattern.DUPLEX : Pattern.PING_PONG;
        draft.facts.putAll(header);
        draft.facts.put("statistic", "average");
        draft.facts.put(
                "primitive", oneSided ? oneSidedName + (duplex ? "_duplex" : "") : duplex ? calls : "send_recv");
        if (duplex) {
            draft.warnings.add("The C suite sends both ways at once here and prints twice the message size. The sizes"
                    + " are corrected; the times are as it counted them.");
        }
    }

    private static void row(Draft table, List<String> cells) {
        long printed = Draft.size(cells.getFirst());
        double rounded = 1000 * Draft.number(cells.get(4));
        // The time has two significant digits on shared memory. The bandwidth has the rest.
        double fromBandwidth = (double) printed / MB_IN_A_MIB / Draft.number(cells.get(1));

        if (cells.size() > 7) {
            table.facts.putAll(Map.of("overlap", "true", "statistic", "average with computation"));
        }
        if (printed > 0) {
            table.add(
                    table.pattern == Pattern.DUPLEX ? printed / 2 : printed,
                    Draft.finer(rounded, fromBandwidth),
                    Double.NaN);
        }
    }
}
