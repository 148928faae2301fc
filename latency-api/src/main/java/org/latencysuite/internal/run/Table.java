package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** One variant's result as it grows. Another thread may ask for it at any moment, to save it when a run stalls. */
final class Table {
    private final Plan plan;
    private final RunPosition position;
    private final Provenance provenance;
    private final List<String> warnings;
    private final List<Row> rows = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private Optional<Timing> zeroBytes = Optional.empty();
    private Optional<Outcome> unsupported = Optional.empty();
    private @Nullable Description description;
    private int reported;

    Table(Plan plan, RunPosition position, Provenance provenance, List<String> warnings) {
        this.plan = plan;
        this.position = position;
        this.provenance = provenance;
        this.warnings = new ArrayList<>(warnings);
    }

    synchronized void warn(List<String> more) {
        warnings.addAll(more);
    }

    /** A spoilt time is no latency, and a header has no place to say so. */
    synchronized void setZeroBytes(Row row) {
        zeroBytes = row.isSpoilt() ? Optional.empty() : Optional.of(row.time());
    }

    synchronized void add(Row row) {
        rows.add(row);
    }

    synchronized void conclude(List<Finding> more) {
        findings.addAll(more);
    }

    synchronized void setUnsupported(Outcome outcome) {
        unsupported = Optional.of(outcome);
    }

    synchronized Optional<Outcome> unsupported() {
        return unsupported;
    }

    synchronized List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Returns what is known so far, which isn't yet what the result will say. */
    synchronized Description draftDescription(Optional<Control> state) {
        return provenance.describe(plan, position, state, zeroBytes, warnings);
    }

    /** Returns the rows since the last call. The first call fixes the description. */
    synchronized Result news(Optional<Control> state, Outcome outcome) {
        if (description == null) {
            description = draftDescription(unsupported.isEmpty() ? state : Optional.empty());
        }
        List<Row> news = List.copyOf(rows.subList(reported, rows.size()));
        reported = rows.size();
        return new Result(
                description, news, unsupported.orElse(new Outcome(outcome.status(), outcome.reason(), findings)));
    }
}
