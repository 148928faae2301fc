package org.latencysuite.io.read;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.result.Pattern;

/** Intel's MPI benchmarks: IMB-MPI1, -NBC, -EXT and -RMA. */
final class ImbDialect implements FileScanner.Dialect {
    private static final String BENCHMARKING = "# Benchmarking ";
    private static final String PROCESSES = "# #processes = ";
    private static final String BYTES = "#bytes";
    private static final String MEAN = "t_avg[usec]";
    private static final String SLOWEST = "t_max[usec]";
    private static final String RATE = "Msg/sec";
    private static final String BANDWIDTH = "Mbytes/sec";
    private static final java.util.regex.Pattern MEMORY_OPTION =
            java.util.regex.Pattern.compile("-(off_cache|mem_alloc_type|contig_type) \\S+");

    private final FileScanner scanner;

    // Of one run of a program.
    private String banner = "";
    private String datatype = "byte";
    private String reductionDatatype = "float";
    private final Set<String> memoryOptions = new TreeSet<>();
    private @Nullable Draft last;

    // Of one benchmark.
    private String name = "";
    private int processes;
    private String groups = "";
    private boolean aggregate;
    private @Nullable Reading reading;

    private record Reading(ImbBenchmark benchmark, PeerTable table, String column) {}

    ImbDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith(BENCHMARKING) || (line.startsWith("#") && line.contains("MPI Benchmark"));
    }

    @Override
    public void accept(String spaced) {
        String line = spaced.replaceAll("\\s+", " ");
        if (line.startsWith(BENCHMARKING)) {
            name = line.substring(BENCHMARKING.length()).replaceFirst("^Multi-", "");
            processes = 0;
            groups = "";
            aggregate = false;
            reading = null;
        } else if (starts(line) || line.contains("All processes entering MPI_Finalize")) {
            if (!starts(line)) {
                finishLast();
            }
            beginRun(line);
        } else if (line.matches("(Group )?#(bytes|repetitions) .*")) {
            finishLast();
            open(List.of(line.split(" ", -1)));
        } else if (line.startsWith("#") && reading == null) {
            comment(line);
        } else if (line.startsWith("# MODE:")) {
            reading = null;
            comment(line);
        } else if (reading != null) {
            row(reading, line);
        } else if (!name.isEmpty() && PeerTable.isNumbers(line)) {
            scanner.passOver("a table of IMB's " + name);
        }
    }

    private void beginRun(String line) {
        banner = line;
        datatype = "byte";
        reductionDatatype = "float";
        memoryOptions.clear();
        last = null;
        name = "";
        reading = null;
    }

    /** A table that another follows was finished. */
    private void finishLast() {
        if (last != null) {
            last.ended = true;
        }
    }

    private void comment(String line) {
        if (line.startsWith(PROCESSES)) {
            processes = count(line.substring(PROCESSES.length()));
        } else if (line.matches("# \\( ?\\d+ groups of \\d+ process.*")) {
            groups = line.replaceAll("# \\( ?(\\d+ groups) of .*", "$1");
            processes = count(line.replaceAll(".* of (\\d+) process.*", "$1"));
        } else if (line.startsWith("# MODE:")) {
            aggregate = !line.contains("NON-");
        } else if (line.startsWith("# MPI_Datatype for reductions")) {
            reductionDatatype = typeIn(line);
        } else if (line.startsWith("# MPI_Datatype :")) {
            datatype = typeIn(line);
        } else {
            MEMORY_OPTION.matcher(line).results().forEach(option -> memoryOptions.add(option.group()));
        }
    }

    private static int count(String text) {
        return (int) Math.min(Integer.MAX_VALUE, Draft.size(text));
    }

    private static String typeIn(String line) {
        return line.toLowerCase(Locale.ROOT).replaceAll(".*: *(mpi_)?", "").replaceFirst("^char$", "byte");
    }

    private void open(List<String> columns) {
        reading = null;
        // Without the banner, only its capitals and its columns tell IMB-EXT from IMB-RMA.
        boolean fences = name.matches(".*_(Put|Get)")
                || (name.equals("Accumulate") && columns.contains(MEAN) && !banner.contains("RMA"));
        Optional<ImbBenchmark> known = ImbBenchmark.of(name, fences, aggregate);
        if (known.isEmpty()
                || columns.contains("Group")
                || columns.contains(BYTES) == name.matches("(?i).*barrier.*")) {
            return;
        }
        ImbBenchmark benchmark = known.get();
        boolean collective = benchmark.pattern() == Pattern.COLLECTIVE;
        Stream.of("t[usec]", collective ? MEAN : SLOWEST, "t_pure[usec]", RATE)
                .filter(columns::contains)
                .findFirst()
                .ifPresent(column -> {
                    Draft draft = describe(benchmark, column);
                    reading = new Reading(
                            benchmark, new PeerTable(scanner, draft, columns, columns.contains(BYTES)), column);
                    last = draft;
                });
    }

    private Draft describe(ImbBenchmark benchmark, String column) {
        Draft draft = scanner.begin("imb");
        draft.pattern = benchmark.pattern();
        Facts.PRIMITIVE.put(draft.facts, benchmark.primitive());
        Facts.DATATYPE.put(draft.facts, benchmark.reduces() ? reductionDatatype : datatype);
        Facts.STATISTIC.put(draft.facts, column.equals(MEAN) ? RankMean.STATISTIC : "average");
        Facts.MEMORY.put(draft.facts, String.join(" ", memoryOptions));
        String others = groups;
        if (benchmark.pattern() == Pattern.COLLECTIVE) {
            Facts.RANKS.put(draft.facts, processes);
        } else if (processes > 2) {
            others = (groups.isEmpty() ? "" : groups + " of ") + processes + " processes";
        }
        Facts.CONCURRENCY.put(draft.facts, others);
        return draft;
    }

    private void row(Reading from, String line) {
        if (line.matches("\\d{1,18} (out-of-mem|time-out|int-overflow).*")) {
            from.table.draft.warnings.add("IMB left out some sizes: " + line.split("[ .;]", -1)[1] + ".");
            return;
        }
        from.table.row(line).ifPresent(row -> {
            long printed = row.has(BYTES) ? Draft.size(row.text(BYTES)) : 0;
            // Here IMB gives one rank's share, and we and OSU the whole vector.
            long bytes = Math.multiplyExact(
                    printed, from.benchmark.primitive().endsWith("reduce_scatter_block") ? Math.max(1, processes) : 1);
            if (row.has("defects") && row.number("defects") > 0) {
                from.table.draft.lose(bytes, "IMB's own check failed");
            } else if (bytes > 0 || !row.has(BYTES)) {
                from.table.add(
                        bytes,
                        timeOf(from, row, bytes),
                        row.numbers(Map.of("t_min[usec]", "rank_min_us", SLOWEST, "rank_max_us")));
            }
        });
    }

    private double timeOf(Reading from, PeerTable.Cells row, long bytes) {
        double value = row.number(from.column);
        if (from.column.equals(RATE)) {
            return (from.benchmark.pattern().isDuplex() ? 2e6 : 1e6) / value;
        }
        if (!row.has(BANDWIDTH) || from.benchmark.pattern() == Pattern.COLLECTIVE || row.number(BANDWIDTH) <= value) {
            return value;
        }
        // Only Sendrecv's bandwidth counts both directions. Up to version 4 a megabyte is 2^20 bytes.
        double counted = (name.equals("Sendrecv") ? 2.0 : 1.0) * (double) bytes;
        double megabyte = banner.matches(".* V?[2-4]\\.\\d.*") ? Draft.MB_IN_A_MIB : 1;
        return Draft.finer(value, counted / megabyte / row.number(BANDWIDTH));
    }
}
