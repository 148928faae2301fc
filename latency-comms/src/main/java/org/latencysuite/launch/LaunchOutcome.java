package org.latencysuite.launch;

import java.util.List;
import java.util.Optional;

/**
 * How a launch ended.
 *
 * @param results the text of every {@link Report.Result} that arrived whole, also if the launch then failed. They are
 *     in the order of arrival, which for one rank is the order of sending
 * @param exitStatus the first status other than 0 in a {@link Report.Done}, or else 0. A failure doesn't change it
 * @param failure the first failure, since later ones are usually its consequences
 */
public record LaunchOutcome(List<String> results, int exitStatus, Optional<Failure> failure) {
    /** Copies the list. */
    public LaunchOutcome {
        results = List.copyOf(results);
    }
}
