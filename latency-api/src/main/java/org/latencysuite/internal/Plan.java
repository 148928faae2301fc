package org.latencysuite.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.latencysuite.BufferUse;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;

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
record Plan(
        Layout sent,
        Layout received,
        Optional<Layout> packed,
        List<Long> counts,
        long arrayBytes,
        long packedBytes,
        List<String> notes) {
    /** The most memory that the messages of one stream window may take, in each direction. */
    private static final long WINDOW_CAP = 1L << 30;

    /** Makes the datatypes, and hands over how to free them. */
    static Plan of(Settings settings, Mpi mpi, Consumer<Runnable> frees) {
        int window = settings.primitive.window();
        Layout sent = layout(settings.datatype.create(mpi), window, frees);
        Layout received =
                settings.receiveDatatype == null ? sent : layout(settings.receiveDatatype.create(mpi), window, frees);
        requireOneSignature(sent, received);
        Optional<Layout> packed =
                settings.packs() ? Optional.of(layout(mpi.datatype(Basic.BYTE), window, frees)) : Optional.empty();
        List<String> notes = new ArrayList<>();
        List<Long> counts = counts(settings, sent.shape().size(), notes);
        long largest = Math.max(Collections.max(counts), settings.segments);
        try {
            sent.requireApart(largest);
            received.requireApart(largest);
            long packedBytes = packed.isPresent() ? packed.get().bufferBytes(sent.bytes(largest)) : 0;
            Plan plan = new Plan(sent, received, packed, counts, 0, packedBytes, notes);
            long arrayBytes = settings.buffers == BufferUse.ROTATING
                    ? Math.max(Math.multiplyExact(2, plan.messageBytes(largest)), Storage.beyondTheCache())
                    : plan.messageBytes(largest);
            requireWithinLimits(settings, mpi, sent, largest, Math.max(arrayBytes, packedBytes));
            return new Plan(sent, received, packed, counts, arrayBytes, packedBytes, notes);
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(largest + " elements span more than 2^63 bytes. Take fewer.", e);
        }
    }

    /** Returns how much of each array a message takes. */
    long messageBytes(long count) {
        return Math.max(sent.bufferBytes(count), received.bufferBytes(count));
    }

    boolean twoTypes() {
        return !sent.equals(received);
    }

    String describe() {
        return twoTypes() ? sent + "; received as " + received : sent.toString();
    }

    /** Returns all that the two ranks have to agree on. */
    Map<String, String> comparable(Settings settings, Turn turn, String binding) {
        Map<String, String> all = settings.stated();
        all.put("binding", binding);
        all.put("benchmark", turn.place());
        all.put("primitive", settings.primitive.label());
        all.put("pattern", settings.primitive.pattern().label());
        all.put("datatype", settings.datatypeLabel());
        all.put("layout", describe());
        all.put("refine", Boolean.toString(settings.refine));
        all.put(
                "sizes",
                counts.size() <= 8 ? counts.toString() : counts.size() + " with checksum " + counts.hashCode());
        return all;
    }

    private static Layout layout(Datatype datatype, int window, Consumer<Runnable> frees) {
        frees.accept(datatype::close);
        return new Layout(datatype, datatype.shape(), window);
    }

    private static List<Long> counts(Settings settings, long elementBytes, List<String> notes) {
        if (settings.primitive.singleElement()) {
            notes.add("This primitive moves exactly one element, so that is the only size.");
            return List.of(1L);
        }
        List<Long> counts = new ArrayList<>();
        long[] asked = settings.sizes.countsOf(elementBytes);
        for (long count : asked) {
            if (count == 0 || count >= settings.segments) {
                counts.add(count);
            }
        }
        if (counts.isEmpty()) {
            throw new IllegalArgumentException("no size has the " + settings.segments
                    + " elements that so many segments need. Take larger sizes or fewer segments.");
        }
        if (counts.size() < asked.length) {
            notes.add("Sizes of fewer than " + settings.segments + " elements can't be split into that many segments"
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

    /** Returns this plan, or throws {@link UnsupportedOperationException} for a combination that makes no sense. */
    Plan requireSense(Settings settings) {
        String nonsense = null;
        if (settings.primitive.singleElement() && settings.segments > 1) {
            nonsense = "a single element can't be split into segments.";
        } else if ((settings.packs() || settings.heap) && !settings.primitive.allowsPacking()) {
            nonsense = "this primitive has no point at which both ranks may pack, unpack or copy. Take a two-sided one,"
                    + " or put_startpost.";
        } else if (settings.verify && settings.buffers == BufferUse.ROTATING) {
            nonsense = "verifying every round would bring each buffer into the cache, which rotating is meant to avoid."
                    + " One round of each size is verified anyway.";
        } else if (settings.heap && settings.buffers == BufferUse.FRESH) {
            nonsense = "MPI never sees a Java array, so fresh ones would show nothing of it.";
        } else if (settings.packer != null && sent.origin(2, 0) + received.origin(2, 0) > 0) {
            nonsense = "a Packer's array starts at the first element, and this datatype has data before that.";
        }
        if (nonsense != null) {
            throw new UnsupportedOperationException(nonsense);
        }
        return this;
    }

    private static void requireWithinLimits(Settings settings, Mpi mpi, Layout sent, long largest, long bufferBytes) {
        long inOneCall = settings.packs() ? sent.bytes(largest) : Math.ceilDiv(largest, settings.segments);
        if (inOneCall > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "a message of " + inOneCall + (settings.packs() ? " packed bytes" : " elements")
                            + " is past MPI's limit of " + Integer.MAX_VALUE
                            + " in one call. "
                            + (settings.packs()
                                    ? "Send it unpacked."
                                    : "Take a larger datatype, such as double, or more segments."));
        }
        if (sent.slots() > 1 && sent.span(largest) > WINDOW_CAP / sent.slots()) {
            throw new IllegalArgumentException("a window of " + sent.slots() + " messages of " + sent.bytes(largest)
                    + " bytes, each in its own memory, is past the limit of 1 GiB. Take a smaller window or size.");
        }
        if ((long) sent.slots() * settings.segments > 1 << 20) {
            throw new IllegalArgumentException(
                    "the window times the segments is past the limit of 1048576. Take fewer.");
        }
        if (bufferBytes > mpi.largestBuffer()) {
            throw new IllegalArgumentException("the largest message needs a buffer of " + bufferBytes + " bytes, and "
                    + mpi.binding() + " can address " + mpi.largestBuffer() + ". Take smaller sizes, or ffm.");
        }
    }
}
