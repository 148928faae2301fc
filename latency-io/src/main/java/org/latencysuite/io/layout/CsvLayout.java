package org.latencysuite.io.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;

/** The columns of our CSV format that aren't numbers or facts. */
public final class CsvLayout {
    /** As the first release wrote it. This never changes; columns that came later follow from their declarations. */
    public static final String FIRST_HEADER =
            "bytes,avg_us,min_us,max_us,stddev_us,median_us,ci95_pct,mb_per_s,samples,"
                    + "compute_us,together_us,hidden_pct,msgs_per_s,p50_us,p90_us,p99_us,p999_us,worst_us,tail_rounds,segments,"
                    + "window,verify,overlap,alloc_mem,buffers,pack,heap,tail,company,timing,hints,precision_pct,fixed_samples,"
                    + "fixed_rounds,rounds,retaken,run,launch,benchmark,benchmarks,sizes,started,primitive,pattern,datatype,"
                    + "element_bytes,layout,communicator,binding,first_rank,second_rank,first_host,second_host,first_cpus,"
                    + "second_cpus,mpi,variables,transport,clock_cost_ns,zero_byte_us,established_us,first_exchange_us,"
                    + "description,notes,warnings,findings,status";

    public static final String SPOILT = "spoilt";
    public static final String DISTURBANCES = "disturbances";
    public static final String NOTES = "notes";
    public static final String WARNINGS = "warnings";
    public static final String FINDINGS = "findings";
    public static final String STATUS = "status";

    public static final List<String> NEEDED_TO_APPEND =
            List.of("run", "benchmark", "pattern", "primitive", NOTES, STATUS);

    private static final String MORE = "more cells: ";

    private CsvLayout() {}

    /** Returns the notes, and after them as a JSON object the cells for which the file has no column. */
    public static String notesCell(List<String> notes, Map<String, String> moreCells) {
        List<String> all = new ArrayList<>(notes);
        if (!moreCells.isEmpty()) {
            all.add(MORE + ResultWriter.facts(moreCells));
        }
        return String.join(" ", all);
    }

    public static Map<String, String> moreCellsIn(String notesCell) {
        int at = notesCell.indexOf(MORE + "{");
        return at < 0 ? Map.of() : ResultReader.facts(notesCell.substring(at + MORE.length()));
    }
}
