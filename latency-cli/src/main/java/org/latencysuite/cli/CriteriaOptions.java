package org.latencysuite.cli;

import org.jspecify.annotations.Nullable;
import org.latencysuite.io.compare.Criteria;
import picocli.CommandLine.Option;

/** The options that say what a comparison goes by. */
final class CriteriaOptions {
    @Option(names = "--threshold", paramLabel = "PERCENT", description = "The change that counts. Default: 5.")
    private @Nullable String threshold;

    @Option(
            names = "--ignore-control",
            description = "Compare launches in any states of the machine, as of two machines on purpose.")
    private boolean ignoresControl;

    /** Returns these criteria, with what the options change. */
    Criteria over(Criteria usual) {
        return new Criteria(
                threshold == null ? usual.thresholdPercent() : MethodOptions.number("--threshold", threshold, "%"),
                usual.usesControl() && !ignoresControl);
    }
}
