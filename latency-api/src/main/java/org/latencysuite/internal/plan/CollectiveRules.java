package org.latencysuite.internal.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;

/** Which sizes and settings a collective can have. */
final class CollectiveRules {
    private CollectiveRules() {}

    /** Returns the numbers of elements to measure, of those that were asked for. */
    static List<Long> counts(Specification specification, long[] asked, List<String> notes) {
        int blocks = specification.collective().blocksPerSize(specification.get(Facts.RANKS));
        if (blocks == 0) {
            return List.of(0L);
        }
        if (blocks > 1) {
            notes.add("A size is divided into " + blocks
                    + " blocks, and so rounded down to whole elements in each, at least one.");
        }
        return Arrays.stream(asked)
                .mapToObj(count -> count == 0 ? 0 : Math.max(1, count / blocks) * blocks)
                .distinct()
                .toList();
    }

    static Optional<String> whyUnsupported(Plan plan) {
        Specification specification = plan.specification();
        BufferPolicy buffers = specification.get(Facts.BUFFERS);
        if (plan.segments() > 1
                || specification.threads() > 1
                || specification.copies()
                || plan.twoTypes()
                || buffers == BufferPolicy.ROTATING
                || buffers == BufferPolicy.FRESH) {
            return Optional.of(
                    "segments, threads, packing, Java arrays, a second datatype and rotating or fresh buffers are for primitives between two ranks. Leave them out.");
        }
        if (plan.sent().shape().extent() <= 0) {
            return Optional.of("a collective's blocks follow one another, so its datatype needs an extent above 0.");
        }
        return Optional.empty();
    }
}
