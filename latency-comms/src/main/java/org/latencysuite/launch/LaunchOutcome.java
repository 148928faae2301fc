package org.latencysuite.launch;

import java.util.List;
import java.util.Optional;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Result;

/** How a launch ended, and what it measured. */
public final class LaunchOutcome {
    private final ReportedResults results;
    private final List<String> data;
    private final int exitStatus;
    private final Optional<Failure> failure;

    LaunchOutcome(ReportedResults results, List<String> data, int exitStatus, Optional<Failure> failure) {
        this.results = results;
        this.data = List.copyOf(data);
        this.exitStatus = exitStatus;
        this.failure = failure;
    }

    /**
     * Returns every benchmark that the ranks reported, in their order, also if the launch then failed. One that was cut
     * off has the rows that were finished, and the outcome {@link ResultReader#UNFINISHED}.
     */
    public List<Result> results() {
        return results.all();
    }

    /**
     * Returns the results of a launch that went well.
     *
     * @throws MpiException with the cause, otherwise
     */
    public List<Result> resultsUnlessFailed() {
        if (failure.isPresent() || exitStatus != 0) {
            throw new MpiException(
                    failure.map(Failure::message).orElse("A rank ended with the status " + exitStatus + "."));
        }
        return results();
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
