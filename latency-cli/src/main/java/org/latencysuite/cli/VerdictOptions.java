package org.latencysuite.cli;

import java.io.IOException;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.ComparisonFormat;
import picocli.CommandLine.Option;

/** The option that says how a comparison is printed. */
final class VerdictOptions {
    private enum Format {
        TEXT,
        JSON,
        MARKDOWN,
        JUNIT
    }

    @Option(names = "--format", paramLabel = "NAME", description = "text (default), json, markdown or junit.")
    private String name = "text";

    ComparisonFormat format() {
        return switch (MethodOptions.named(Format.class, "--format", name)) {
            case TEXT -> ComparisonFormat.TEXT;
            case JSON -> ComparisonFormat.JSON;
            case MARKDOWN -> ComparisonFormat.MARKDOWN;
            case JUNIT -> ComparisonFormat.JUNIT;
        };
    }

    /** Prints a comparison, and returns the status to exit with. */
    static int print(Comparison comparison, ComparisonFormat format) throws IOException {
        OutputOptions.print(format.write(comparison));
        return switch (comparison.verdict()) {
            case SLOWER -> Failures.MISSED;
            case CANNOT_TELL -> Failures.CANNOT_TELL;
            case SAME, FASTER, NO_SLOWER -> 0;
        };
    }
}
