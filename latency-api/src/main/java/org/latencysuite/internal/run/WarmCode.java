package org.latencysuite.internal.run;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.latencysuite.internal.plan.Specification;

/**
 * The benchmarks on which this rank's JIT has settled, which a survey runs again with partner after partner. The first
 * and the second rank of a pair take different paths through a round, so each part counts by itself.
 */
final class WarmCode {
    private final Set<Specification> asFirst = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Specification> asSecond = Collections.newSetFromMap(new IdentityHashMap<>());

    boolean has(Specification benchmark, boolean first) {
        return (first ? asFirst : asSecond).contains(benchmark);
    }

    void add(Specification benchmark, boolean first) {
        (first ? asFirst : asSecond).add(benchmark);
    }
}
