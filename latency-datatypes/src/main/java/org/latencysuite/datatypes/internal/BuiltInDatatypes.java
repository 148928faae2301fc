package org.latencysuite.datatypes.internal;

import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.datatypes.Datatypes;
import java.util.List;

/** Registers this module's datatypes. */
public final class BuiltInDatatypes implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(
                Datatypes.ints(),
                Datatypes.floats(),
                Datatypes.doubles(),
                Datatypes.twoContInt(),
                Datatypes.twoVecIntNoGap(),
                Datatypes.twoVecIntTwoIntGap(),
                Datatypes.ninetyTwoElements(),
                Datatypes.hpl(4, 8, 2));
    }
}
