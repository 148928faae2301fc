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
    private static final List<String> COLUMNS =
            List.of("bytes", "bandwidth", "least", "most", "time", "shortest", "deviation");

    private final FileScanner scanner;
    private final Map<String, String> header = new HashMap<>();
    private @Nullable PeerTable table;

    /** Whether the primitive is one whose printed time is half an exchange. */
    private boolean halved;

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
        } else if (table != null && line.startsWith("#") && line.contains("datatype ")) {
            String type = line.substring(line.indexOf("datatype ") + "datatype ".length());
            table.draft.facts.putIfAbsent(
                    "datatype", type.toLowerCase(Locale.ROOT).replace("mpi_", ""));
        } else if (table != null) {
            PeerTable current = table;
            current.row(line.replaceAll("\\+/-\\s+", "+/-")).ifPresent(row -> row(current, row));
        }
    }

    private void begin(String calls) {
        String text = calls.toLowerCase(Locale.ROOT);
        boolean oneSided = text.contains("put") || text.contains("get");
        boolean duplex = oneSided ? text.contains("duplex") : text.matches(".*(sendrecv|isend|irecv).*");
        if (!oneSided && !text.contains("send")) {
            scanner.passOver("the C suite's table of " + calls);
            table = null;
            return;
        }
        String oneSidedName =
                (text.contains("put") ? "put" : "get") + (text.contains("fence") ? "_winfence" : "_startpost");
        halved = !oneSided && duplex && !text.contains("isend");
        Draft draft = scanner.begin("c-suite");
        table = new PeerTable(scanner, draft, COLUMNS, true);
        draft.ended = true;
        draft.pattern = duplex ? Pattern.DUPLEX : Pattern.PING_PONG;
        draft.facts.putAll(header);
        draft.facts.put("statistic", "average");
        draft.facts.put(
                "primitive", oneSided ? oneSidedName + (duplex ? "_duplex" : "") : duplex ? calls : "send_recv");
        if (duplex) {
            draft.warnings.add("The C suite sends both ways at once here and prints twice the message size. "
                    + (halved ? "Its time is half an exchange. Both are" : "That is") + " corrected.");
        }
    }

    private void row(PeerTable into, PeerTable.Cells row) {
        long printed = Draft.size(row.text("bytes"));
        double rounded = 1000 * row.number("time");
        // The time has two significant digits on shared memory. The bandwidth has the rest.
        double fromBandwidth = (double) printed / Draft.MB_IN_A_MIB / row.number("bandwidth");
        if (row.cells().size() > COLUMNS.size()) {
            into.draft.facts.putAll(Map.of("overlap", "true", "statistic", "average with computation"));
        }
        if (printed > 0) {
            into.add(
                    into.draft.pattern == Pattern.DUPLEX ? printed / 2 : printed,
                    (halved ? 2 : 1) * Draft.finer(rounded, fromBandwidth),
                    Map.of());
        }
    }
}
