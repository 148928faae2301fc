package org.latencysuite;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads sizes as people type them. */
final class SizeText {
    private static final Pattern SIZE =
            Pattern.compile("(\\d+(?:\\.\\d+)?)\\s*(?:([KMGT])(?:i?B)?|B)?", Pattern.CASE_INSENSITIVE);

    private SizeText() {}

    static long[] list(String text) {
        LongStream.Builder sizes = LongStream.builder();
        for (String item : text.split(",", -1)) {
            if (item.matches("0\\d\\d")) {
                throw new IllegalArgumentException("'" + text + "' is ambiguous: a comma separates sizes."
                        + " Write numbers without thousands separators or leading zeros.");
            }
            String[] ends = item.split(":", -1);
            if (ends.length == 2) {
                Arrays.stream(doubling(bytes(ends[0]), bytes(ends[1]))).forEach(sizes);
            } else {
                sizes.add(bytes(item));
            }
        }
        return sizes.build().toArray();
    }

    static long bytes(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw new IllegalArgumentException("'" + text
                    + "' is not a size. Write a number of bytes, such as 8, 64K or 4M, or a range such as 1:4M.");
        }
        String unit = size.group(2);
        String number = size.group(1);
        int power = unit == null ? 0 : 1 + "KMGT".indexOf(unit.toUpperCase(Locale.ROOT));
        try {
            // Loading BigDecimal takes tens of milliseconds, so only a fraction or a huge number pays for it.
            if (number.length() <= 18 && !number.contains(".")) {
                return Math.multiplyExact(Long.parseLong(number), 1L << (10 * power));
            }
            return new BigDecimal(number)
                    .multiply(BigDecimal.valueOf(1L << (10 * power)))
                    .longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number of bytes below 2^63.", e);
        }
    }

    static long[] doubling(long from, long to) {
        if (from < 0 || from > to) {
            throw new IllegalArgumentException(
                    "The range " + from + ":" + to + " is empty. Put the smaller size first, as in 1:4M.");
        }
        LongStream.Builder sizes = LongStream.builder().add(from);
        for (long size = from; to > 0 && size <= to / 2; ) {
            size = Math.max(1, 2 * size);
            sizes.add(size);
        }
        return sizes.build().toArray();
    }
}
