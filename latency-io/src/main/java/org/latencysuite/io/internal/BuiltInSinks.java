package org.latencysuite.io.internal;

import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import java.util.List;
import java.nio.file.Path;
import org.latencysuite.io.Sinks;

/** Registers this module's sinks. */
public final class BuiltInSinks implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(Sinks.stdout(), Sinks.file(Path.of("latency.out")), Sinks.mpiIo(Path.of("latency.out")));
    }
}
