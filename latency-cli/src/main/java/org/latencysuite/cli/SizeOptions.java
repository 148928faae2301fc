package org.latencysuite.cli;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.Sizes;
import picocli.CommandLine.Option;

/** The options that choose the message sizes. */
final class SizeOptions {
    @Option(
            names = "--sizes",
            paramLabel = "LIST",
            description =
                    "Bytes of payload: 8,1K,4M, or 1:4M for doubling. Rounded down to whole elements, at least one.")
    private @Nullable String bytes;

    @Option(names = "--counts", paramLabel = "LIST", description = "The sizes as numbers of elements instead.")
    private @Nullable String counts;

    @Option(names = "--max-size", paramLabel = "BYTES", description = "Where the default sweep ends: 2M.")
    private @Nullable String maximum;

    @Option(names = "--step-from", paramLabel = "BYTES", description = "Where it stops doubling: 64K.")
    private @Nullable String stepFrom;

    @Option(names = "--step", paramLabel = "BYTES", description = "Its step from there on: 64K.")
    private @Nullable String step;

    boolean areGiven() {
        return Stream.of(bytes, counts, maximum, stepFrom, step).anyMatch(Objects::nonNull);
    }

    /** Returns the sizes that were asked for, or else these. */
    Sizes sizes(Sizes usual) {
        boolean shapesSweep = maximum != null || stepFrom != null || step != null;
        if ((bytes != null ? 1 : 0) + (counts != null ? 1 : 0) + (shapesSweep ? 1 : 0) > 1) {
            throw new IllegalArgumentException(
                    "Choose the sizes one way: --sizes, or --counts, or --max-size, --step and --step-from.");
        }
        if (bytes != null) {
            return Sizes.parse(bytes);
        }
        if (counts != null) {
            return Sizes.counts(Sizes.parse(counts).countsOf(1));
        }
        return !shapesSweep
                ? usual
                : Sizes.sweep(
                        or(stepFrom, Sizes.DEFAULT_STEP),
                        or(step, Sizes.DEFAULT_STEP),
                        or(maximum, Sizes.DEFAULT_MAXIMUM));
    }

    private static long or(@Nullable String size, long usual) {
        return size == null ? usual : Sizes.parseBytes(size);
    }
}
