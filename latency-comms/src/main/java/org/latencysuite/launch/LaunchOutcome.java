package org.latencysuite.launch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;

/** How a launch ended, and what it measured. */
public final class LaunchOutcome {
    private final List<String> parts;
    private final List<String> data;
    private final int exitStatus;
    private final Optional<Failure> failure;

    LaunchOutcome(List<String> parts, List<String> data, int exitStatus, Optional<Failure> failure) {
        this.parts = List.copyOf(parts);
        this.data = List.copyOf(data);
        this.exitStatus = exitStatus;
        this.failure = failure;
    }

    /**
     * Returns every benchmark that the ranks reported, in their order, also if the launch then failed. One that was cut
     * off has the rows that were finished, and the outcome {@link ResultReader#UNFINISHED}.
     */
    public List<Result> results() {
        Map<Description.Run, Result> byBenchmark = new LinkedHashMap<>();
        for (String lines : parts) {
            for (Result part : ResultReader.results(lines)) {
                byBenchmark.merge(
                        part.description().run(),
                        part,
                        (earlier, later) -> new Result(
                                later.description(),
                                Stream.concat(earlier.rows().stream(), later.rows().stream())
                                        .toList(),
                                later.outcome()));
            }
        }
        return List.copyOf(byBenchmark.values());
    }

    /** Returns the first status other than 0 in a {@link Report.Done}, or else 0. A failure doesn't change it. */
    public int exitStatus() {
        return exitStatus;
    }

    /** Returns the first failure, since later ones are usually its consequences. */
    public Optional<Failure> failure() {
        return failure;
    }

    /** Returns the text of every {@link Report.Data} that arrived whole, in the order of arrival. */
    public List<String> data() {
        return data;
    }
}
