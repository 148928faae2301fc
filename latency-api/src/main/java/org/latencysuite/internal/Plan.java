package org.latencysuite.internal;

import java.util.ArrayList;
import org.latencysuite.mpi.Datatype;
import java.util.List;
import org.latencysuite.mpi.Mpi;

/**
 * The sizes that a benchmark will measure, checked against every limit before anything is allocated.
 *
 * @param counts the numbers of elements, in order
 * @param notes what was left out
 */
record Plan(Layout layout, List<Long> counts, long bufferBytes, List<String> notes) {
    /** The most memory that the messages of one stream window may take, in each direction. */
    private static final long WINDOW_CAP = 1L << 30;

    static Plan of(Settings settings, Mpi mpi, Datatype datatype) {
        int window = settings.primitive.window();
        Layout layout = new Layout(datatype, datatype.shape(), window);
        List<Long> counts = new ArrayList<>();
        long largest = 0;
        long[] asked = settings.sizes.countsOf(layout.shape().size());
        for (long count : asked) {
            if (count == 0 || count >= settings.segments) {
                counts.add(count);
                largest = Math.max(largest, count);
            }
        }
        if (counts.isEmpty()) {
            throw new IllegalArgumentException("no size has the " + settings.segments
                    + " elements that so many segments need. Take larger sizes or fewer segments.");
        }
        if (Math.ceilDiv(largest, settings.segments) > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("a message of " + largest + " elements is past MPI's limit of "
                    + Integer.MAX_VALUE + " in one call. Take a larger datatype, such as double, or more segments.");
        }
        long bufferBytes;
        try {
            layout.requireApart(largest);
            bufferBytes = layout.bufferBytes(Math.max(largest, settings.segments));
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(largest + " elements span more than 2^63 bytes. Take fewer.", e);
        }
        if (window > 1 && layout.span(largest) > WINDOW_CAP / window) {
            throw new IllegalArgumentException("a window of " + window + " messages of " + layout.bytes(largest)
                    + " bytes, each in its own memory, is past the limit of 1 GiB. Take a smaller window or size.");
        }
        if (bufferBytes > mpi.largestBuffer()) {
            throw new IllegalArgumentException("the largest message needs a buffer of " + bufferBytes + " bytes, and "
                    + mpi.binding() + " can address " + mpi.largestBuffer() + ". Take smaller sizes, or ffm.");
        }
        List<String> notes = counts.size() == asked.length
                ? List.of()
                : List.of("Sizes of fewer than " + settings.segments + " elements can't be split into that many"
                        + " segments and are left out: " + (asked.length - counts.size()) + " of those asked for.");
        return new Plan(layout, List.copyOf(counts), bufferBytes, notes);
    }
}
