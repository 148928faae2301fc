package org.latencysuite.transfers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;

/**
 * Makes the persistent requests for a message's segments. {@code MPI_Startall} may start requests in any order, so
 * those that start together need tags of their own, or a segment could land in another's place.
 */
final class PersistentRequests {
    /** Every MPI has the tags from 0 to 32767. */
    private static final int TAGS = 32_768;

    private PersistentRequests() {}

    /** Calls {@code init} with parts and their tags. More parts than tags are started in groups, one after another. */
    static Persistent of(Part[] parts, int firstTag, BiFunction<Part[], int[], Persistent> init) {
        List<Persistent> groups = new ArrayList<>();
        for (int first = 0; first < parts.length; first += TAGS) {
            int[] tags = new int[Math.min(TAGS, parts.length - first)];
            for (int i = 0; i < tags.length; i++) {
                tags[i] = firstTag + i;
            }
            groups.add(init.apply(Arrays.copyOfRange(parts, first, first + tags.length), tags));
        }
        return groups.size() == 1 ? groups.getFirst() : new Groups(groups.toArray(new Persistent[0]));
    }

    private static final class Groups implements Persistent {
        private final Persistent[] groups;

        Groups(Persistent[] groups) {
            this.groups = groups;
        }

        @Override
        public void start() {
            for (Persistent group : groups) {
                group.start();
            }
        }

        @Override
        public void await() {
            for (Persistent group : groups) {
                group.await();
            }
        }

        @Override
        public void close() {
            for (Persistent group : groups) {
                group.close();
            }
        }
    }
}
