package org.latencysuite.datatypes.internal;

import java.util.List;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Basic;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;

/** Registers this module's datatypes. */
public final class BuiltInDatatypes implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(
                Datatypes.ints(),
                Datatypes.longs(),
                Datatypes.floats(),
                Datatypes.doubles(),
                Datatypes.twoContInt(),
                Datatypes.twoVecIntNoGap(),
                Datatypes.twoVecIntTwoIntGap(),
                Datatypes.ninetyTwoElements(),
                Datatypes.hpl(4, 8, 2),
                Datatypes.contiguous(Basic.DOUBLE, 8),
                Datatypes.vector(Basic.DOUBLE, 8, 1, 2),
                Datatypes.indexed(Basic.DOUBLE, new int[] {1, 2}, new int[] {0, 4}),
                Datatypes.subarray(Basic.DOUBLE, new int[] {8, 8}, new int[] {8, 1}, new int[] {0, 1}));
    }
}
