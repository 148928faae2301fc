package org.latencysuite.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.mpi.Basic;
import org.latencysuite.spi.TransferPrimitive;

/**
 * The layouts and sizes of a benchmark, checked against every limit before anything is allocated.
 *
 * @param sent how the data lies in the sender's array
 * @param received how it lies in the receiver's
 * @param packed how it lies in between, if it is packed
 * @param counts the numbers of elements, in order
 * @param arrayBytes the size of each of the two arrays
 * @param notes what was left out
 */
public record Plan(
        Specification specification,
        Layout sent,
        Layout received,
        Optional<Layout> packed,
        List<Long> counts,
        long arrayBytes,
        long packedBytes,
        List<String> notes) {
    /** The most memory that the messages of one stream window may take, in each direction. */
    private static final long WINDOW_CAP = 1L << 30;

    /**
     * What the ranks' surroundings allow.
     *
     * @param binding the binding's name
     * @param largestBuffer the most bytes that it can address
     * @param beyondTheCaches so many bytes that no rank's cache holds them; the same on all ranks
     */
    public record Limits(String binding, long largestBuffer, long beyondTheCaches) {
        void requireAddressable(long bufferBytes) {
            if (bufferBytes > largestBuffer - Layout.PAGE) {
                throw new IllegalArgumentException("the largest message needs a buffer of " + bufferBytes
                        + " bytes, and " + binding + " can address " + largestBuffer + ". Take smaller sizes, or ffm.");
            }
        }
    }

    /**
     * Plans a benchmark, given the layouts of its datatypes and that of plain bytes.
     *
     * @throws IllegalArgumentException past a limit
     */
    public static Plan of(Specification specification, Layout sent, Layout received, Layout ofBytes, Limits limits) {
        requireOneSignature(sent, received);
        Optional<Layout> packed = specification.payload().isPacked() ? Optional.of(ofBytes) : Optional.empty();
        List<String> notes = new ArrayList<>();
        List<Long> counts = counts(specification, sent.shape().size(), notes);
        if (specification.threads() > 1) {
            notes.add(
                    "Times and bandwidths are those of one thread, while " + specification.threads() + " run at once.");
        }
        long largest = Math.max(Collections.max(counts), specification.get(Facts.SEGMENTS));
        try {
            sent.requireApart(largest);
            received.requireApart(largest);
            long packedBytes = packed.isPresent() ? ofBytes.bufferBytes(sent.bytes(largest)) : 0;
            long messageBytes = Math.max(sent.bufferBytes(largest), received.bufferBytes(largest));
            long arrayBytes = specification.get(Facts.BUFFERS) == BufferPolicy.ROTATING
                    ? Math.max(Math.multiplyExact(2, Layout.wholePages(messageBytes)), limits.beyondTheCaches)
                    : messageBytes;
            requireWithinLimits(specification, limits, sent, largest, Math.max(arrayBytes, packedBytes));
            return new Plan(specification, sent, received, packed, counts, arrayBytes, packedBytes, notes);
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(largest + " elements span more than 2^63 bytes. Take fewer.", e);
        }
    }

    /** Returns how much of each array a message takes. */
    public long messageBytes(long count) {
        return Math.max(sent.bufferBytes(count), received.bufferBytes(count));
    }

    public boolean twoTypes() {
        return specification.payload().received().isPresent();
    }

    public int segments() {
        return specification.get(Facts.SEGMENTS);
    }

    /** Returns the fewest elements that a message with any can have. */
    public long smallestCount() {
        return specification.isCollective()
                ? specification.collective().blocksPerSize(specification.get(Facts.RANKS))
                : segments();
    }

    public String layoutInWords() {
        return twoTypes() ? sent + "; received as " + received : sent.toString();
    }

    /** Returns all that the ranks have to agree on. */
    public Map<String, String> toAgreeOn(String binding) {
        Map<String, String> all = specification.stated();
        Facts.BINDING.put(all, binding);
        Facts.PRIMITIVE.put(all, specification.operation().label());
        Facts.DATATYPE.put(all, specification.payload().datatypeLabel());
        Facts.LAYOUT.put(all, layoutInWords());
        all.put("pattern", specification.operation().pattern().label());
        all.put(
                "sizes",
                counts.size() <= 8 ? counts.toString() : counts.size() + " with checksum " + counts.hashCode());
        return all;
    }

    /** Returns why this combination of settings can't be measured, if it can't. */
    public Optional<String> whyUnsupported() {
        if (specification.isCollective()) {
            return CollectiveRules.whyUnsupported(this);
        }
        if (specification.get(Facts.RANKS) > 0) {
            return Optional.of("this primitive is for a pair, and a number of ranks is for collectives.");
        }
        TransferPrimitive primitive = specification.primitive();
        BufferPolicy buffers = specification.get(Facts.BUFFERS);
        if (specification.threads() > 1 && !primitive.allowsThreads()) {
            return Optional.of(
                    "several threads can't run this primitive at once. Take a two-sided one without a buffer for sends.");
        }
        if (specification.threads() > 1
                && (segments() > 1
                        || specification.copies()
                        || specification.get(Facts.OVERLAP)
                        || specification.get(Facts.TAIL))) {
            return Optional.of("segments, packing, Java arrays, overlap and tails are for one thread. Leave them out.");
        }
        if (primitive.singleElement() && segments() > 1) {
            return Optional.of("a single element can't be split into segments.");
        }
        if (specification.copies() && !primitive.allowsPacking()) {
            return Optional.of("this primitive has no point at which both ranks may pack, unpack or copy. Take a"
                    + " two-sided one, or put_startpost.");
        }
        if (specification.get(Facts.VERIFY) && buffers == BufferPolicy.ROTATING) {
            return Optional.of("verifying every round would bring each buffer into the cache, which rotating is meant"
                    + " to avoid. One round of each size is verified anyway.");
        }
        if (specification.get(Facts.HEAP) && buffers == BufferPolicy.FRESH) {
            return Optional.of("MPI never sees a Java array, so fresh ones would show nothing of it.");
        }
        if (specification.payload().packing() instanceof Packing.Own && sent.origin(2, 0) + received.origin(2, 0) > 0) {
            return Optional.of("a Packer's array starts at the first element, and this datatype has data before that.");
        }
        return Optional.empty();
    }

    private static List<Long> counts(Specification specification, long elementBytes, List<String> notes) {
        if (specification.isCollective()) {
            return CollectiveRules.counts(
                    specification, specification.payload().counts().apply(elementBytes), notes);
        }
        if (specification.primitive().singleElement()) {
            notes.add("This primitive moves exactly one element, so that is the only size.");
            return List.of(1L);
        }
        int segments = specification.get(Facts.SEGMENTS);
        List<Long> counts = new ArrayList<>();
        long[] asked = specification.payload().counts().apply(elementBytes);
        for (long count : asked) {
            if (count == 0 || count >= segments) {
                counts.add(count);
            }
        }
        if (counts.isEmpty()) {
            throw new IllegalArgumentException("no size has the " + segments
                    + " elements that so many segments need. Take larger sizes or fewer segments.");
        }
        if (counts.size() < asked.length) {
            notes.add("Sizes of fewer than " + segments + " elements can't be split into that many segments"
                    + " and are left out: " + (asked.length - counts.size()) + " of those asked for.");
        }
        return counts;
    }

    private static void requireOneSignature(Layout sent, Layout received) {
        Optional<Basic> sentKind = sent.datatype().basic();
        Optional<Basic> receivedKind = received.datatype().basic();
        if (sent.shape().size() != received.shape().size()
                || (sentKind.isPresent() && receivedKind.isPresent() && !sentKind.equals(receivedKind))) {
            throw new IllegalArgumentException("the two datatypes differ in signature ("
                    + sent.shape().size() + " and " + received.shape().size()
                    + " bytes). Give both the same number of the same basic elements.");
        }
    }

    private static void requireWithinLimits(
            Specification specification, Limits limits, Layout sent, long largest, long bufferBytes) {
        boolean packed = specification.payload().isPacked();
        int segments = specification.get(Facts.SEGMENTS);
        long inOneCall = packed ? sent.bytes(largest) : Math.ceilDiv(largest, segments);
        if (inOneCall > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("a message of " + inOneCall + (packed ? " packed bytes" : " elements")
                    + " is past MPI's limit of " + Integer.MAX_VALUE + " in one call. "
                    + (packed ? "Send it unpacked." : "Take a larger datatype, such as double, or more segments."));
        }
        if (sent.slots() > 1 && sent.span(largest) > WINDOW_CAP / sent.slots()) {
            throw new IllegalArgumentException("a window of " + sent.slots() + " messages of " + sent.bytes(largest)
                    + " bytes, each in its own memory, is past the limit of 1 GiB. Take a smaller window or size.");
        }
        if ((long) sent.slots() * segments > 1 << 20) {
            throw new IllegalArgumentException(
                    "the window times the segments is past the limit of 1048576. Take fewer.");
        }
        limits.requireAddressable(bufferBytes);
    }
}
