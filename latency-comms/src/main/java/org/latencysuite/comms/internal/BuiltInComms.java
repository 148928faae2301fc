package org.latencysuite.comms.internal;

import java.util.List;
import org.latencysuite.comms.Communicators;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;

/** Registers the side of each meeting that needs no argument. */
public final class BuiltInComms implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(Communicators.parent(), Communicators.accept(), Communicators.listen());
    }
}
