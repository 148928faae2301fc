package org.latencysuite.internal.plan;

import org.latencysuite.mpi.Datatype;

/** The stretches of data in one element of a datatype, as offsets from the element's origin. */
public final class DataBlocks {
    /** Start and end of each in turn. */
    private final long[] bounds;

    public DataBlocks(long... bounds) {
        this.bounds = bounds.clone();
    }

    public interface Visitor {
        void data(long from, long to);
    }

    /** Visits the data of a message, element by element; as one stretch where it is one. */
    public void visit(Datatype.Shape shape, long origin, long count, Visitor visitor) {
        if (count > 0 && bounds.length == 2 && shape.size() == shape.extent()) {
            visitor.data(origin + bounds[0], origin + bounds[0] + count * shape.size());
            return;
        }
        for (long element = 0; element < count; element++) {
            long at = origin + element * shape.extent();
            for (int i = 0; i < bounds.length; i += 2) {
                visitor.data(at + bounds[i], at + bounds[i + 1]);
            }
        }
    }
}
