package org.latencysuite.io.read;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Pattern;

/**
 * NetPIPE's output file. It has no header, so a row is known by its numbers: bytes, 2^20 bits a second, and the seconds
 * that those two imply.
 */
final class NetpipeDialect implements FileScanner.Dialect {
    private static final java.util.regex.Pattern ROW =
            java.util.regex.Pattern.compile("(\\d{1,18})\\s++(\\d++\\.\\d{6})\\s++(\\d++\\.\\d{8})");

    private final FileScanner scanner;
    private @Nullable Draft draft;
    private long lastSize;

    NetpipeDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return pointIn(line).isPresent();
    }

    @Override
    public void accept(String line) {
        Optional<Curve.Point> point = pointIn(line);
        if (point.isPresent()) {
            if (draft == null || point.get().bytes() <= lastSize) {
                draft = scanner.begin("netpipe");
                draft.ended = true;
                draft.pattern = Pattern.PING_PONG;
                draft.facts.putAll(Map.of("primitive", "send_recv", "datatype", "byte", "statistic", "best average"));
            }
            draft.add(point.get());
            lastSize = point.get().bytes();
        } else if (PeerTable.isNumbers(line)) {
            if (draft != null && scanner.unterminated()) {
                draft.cutOff();
            } else {
                scanner.passOver("numbers that aren't a row of NetPIPE's");
            }
        }
    }

    private static Optional<Curve.Point> pointIn(String line) {
        Matcher row = ROW.matcher(line);
        if (!row.matches()) {
            return Optional.empty();
        }
        long bytes = Long.parseLong(row.group(1));
        double printed = 1e6 * Draft.number(row.group(3));
        double implied = 8.0 * (double) bytes / Draft.MB_IN_A_MIB / Draft.number(row.group(2));
        return bytes > 0 && Math.abs(implied - printed) <= 0.00501 + 1e-3 * printed
                ? Optional.of(new Curve.Point(bytes, Draft.finer(printed, implied), Double.NaN))
                : Optional.empty();
    }
}
