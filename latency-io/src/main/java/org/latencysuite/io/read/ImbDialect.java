package org.latencysuite.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Pattern;

/** The point-to-point tables of Intel's MPI benchmarks. Those of its other benchmarks are passed over. */
final class ImbDialect implements FileScanner.Dialect {
    private record Kind(String primitive, Pattern pattern) {}

    private static final Map<String, Kind> KINDS = Map.of(
            "PingPong", new Kind("send_recv", Pattern.PING_PONG),
            "PingPongAnySource", new Kind("PingPongAnySource", Pattern.PING_PONG),
            "PingPongSpecificSource", new Kind("PingPongSpecificSource", Pattern.PING_PONG),
            "PingPing", new Kind("PingPing", Pattern.DUPLEX),
            "PingPingAnySource", new Kind("PingPingAnySource", Pattern.DUPLEX),
            "PingPingSpecificSource", new Kind("PingPingSpecificSource", Pattern.DUPLEX),
            "Sendrecv", new Kind("sendrecv_duplex", Pattern.DUPLEX),
            "Uniband", new Kind("stream", Pattern.STREAM),
            "Biband", new Kind("stream_duplex", Pattern.STREAM_DUPLEX));

    private final FileScanner scanner;
    private final List<Draft> ofThisRun = new ArrayList<>();
    private @Nullable Draft draft;
    private List<String> columns = List.of();

    ImbDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("# Benchmarking ") || (line.startsWith("#") && line.contains("MPI Benchmarks"));
    }

    @Override
    public void accept(String line) {
        if (line.startsWith("# Benchmarking ")) {
            // A table that another follows was finished.
            ofThisRun.forEach(earlier -> earlier.ended = true);
            begin(KINDS.get(line.substring("# Benchmarking ".length()).strip()));
        } else if (starts(line) || line.contains("All processes entering MPI_Finalize")) {
            ofThisRun.forEach(earlier -> earlier.ended |= !starts(line));
            ofThisRun.clear();
            draft = null;
        } else if (draft != null && line.startsWith("# #processes = ")) {
            String processes = line.substring("# #processes = ".length()).strip();
            Facts.CONCURRENCY.put(draft.facts, processes.equals("2") ? "" : processes + " processes");
        } else if (line.startsWith("#bytes")) {
            columns = List.of(line.split("\\s+", -1));
        } else if (draft != null && !columns.isEmpty()) {
            Draft table = draft;
            table.cells(line, columns.size(), scanner.unterminated()).ifPresent(cells -> row(table, cells));
        }
    }

    private void begin(@Nullable Kind kind) {
        columns = List.of();
        draft = kind == null ? null : scanner.begin("imb");
        if (kind != null && draft != null) {
            draft.pattern = kind.pattern;
            draft.facts.putAll(Map.of("primitive", kind.primitive, "datatype", "byte", "statistic", "average"));
            ofThisRun.add(draft);
        }
    }

    private void row(Draft table, List<String> cells) {
        long bytes = Draft.size(cells.getFirst());
        if (bytes == 0) {
            return;
        }
        for (String name : List.of("t[usec]", "t_max[usec]", "Msg/sec")) {
            if (columns.contains(name)) {
                double value = Draft.number(cells.get(columns.indexOf(name)));
                double both = Objects.requireNonNull(table.pattern).isDuplex() ? 2 : 1;
                // Sendrecv's bandwidth counts both directions, and PingPing's one.
                double counted = (columns.contains("t_max[usec]") ? both : 1) * (double) bytes;
                double fromBandwidth = columns.contains("Mbytes/sec")
                        ? counted / Draft.number(cells.get(columns.indexOf("Mbytes/sec")))
                        : value;
                table.add(
                        bytes,
                        name.equals("Msg/sec") ? both * 1e6 / value : Draft.finer(value, fromBandwidth),
                        Double.NaN);
                return;
            }
        }
        throw new IllegalArgumentException("the table has no column of times");
    }
}
