package org.latencysuite.internal;

import java.util.HexFormat;
import java.util.SplittableRandom;

/** Which benchmark, from 1, of which run. */
record Turn(String run, int benchmark, int benchmarks) {
    /** The id starts with a letter, so that no spreadsheet reads it as a number. */
    static Turn firstOf(int benchmarks) {
        return new Turn("r" + HexFormat.of().toHexDigits(new SplittableRandom().nextLong()), 1, benchmarks);
    }

    Turn plus(int later) {
        return new Turn(run, benchmark + later, benchmarks);
    }
}
