package org.latencysuite.datatypes;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;

/** Lays out the struct of {@code 92elements} as a C compiler would. */
final class NinetyTwoElements {
    private final Mpi mpi;
    private final List<Datatype.Block> blocks = new ArrayList<>();
    private long end;

    private NinetyTwoElements(Mpi mpi) {
        this.mpi = mpi;
    }

    static Datatype create(Mpi mpi) {
        NinetyTwoElements struct = new NinetyTwoElements(mpi);
        struct.add(11, 1024, Basic.BYTE);
        struct.add(41, 1, Basic.INT);
        struct.add(2, 10, Basic.INT);
        struct.add(14, 1, Basic.DOUBLE);
        for (int length : new int[] {7, 3, 6, 6}) {
            struct.add(1, length, Basic.DOUBLE);
        }
        struct.add(20, 1, Basic.DOUBLE);
        return mpi.struct(struct.blocks).commit();
    }

    private void add(int count, int length, Basic basic) {
        Datatype type = mpi.datatype(basic);
        long size = type.shape().size();
        for (int i = 0; i < count; i++) {
            long aligned = Math.ceilDiv(end, size) * size;
            blocks.add(new Datatype.Block(length, aligned, type));
            end = aligned + length * size;
        }
    }
}
