package org.latencysuite.io;

import java.util.Locale;

/** Writes numbers the same in every locale, and never with an exponent. */
final class Decimals {
    private Decimals() {}

    /** Writes this many decimals, or more where that would leave fewer than four significant digits. */
    static String precise(double value, int decimals) {
        int needed = value > 0 ? 3 - (int) Math.floor(Math.log10(value)) : 0;
        return fixed(value, Math.clamp(needed, decimals, 15));
    }

    /** Writes a value that doesn't exist as {@code NaN}, which gnuplot skips. */
    static String fixed(double value, int decimals) {
        // With no locale at all, which spares loading their data.
        return Double.isFinite(value) ? String.format((Locale) null, "%." + decimals + "f", value) : "NaN";
    }

    /** Pads on the left, with at least one space. */
    static String cell(String text, int width) {
        return " ".repeat(Math.max(1, width - text.length())) + text;
    }
}
