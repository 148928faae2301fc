package org.latencysuite.io.internal;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;

/** Registers this module's sinks. */
public final class BuiltInSinks implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(Sinks.stdout(), Sinks.file(Path.of("latency.out")), Sinks.mpiIo(Path.of("latency.out")));
    }
}
