package org.latencysuite.internal;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.spi.Channel;

/** What a primitive may see of a link. */
record OpenChannel(OpenLink link, Comm comm, Datatype datatype, Storage storage, Map<String, String> hints)
        implements Channel {
    @Override
    public int partner() {
        return comm.isInter() || !link.first() ? 0 : 1;
    }

    @Override
    public boolean first() {
        return link.first();
    }

    @Override
    public MemorySegment sendBuffer() {
        return storage.lastingWire().send();
    }

    @Override
    public MemorySegment receiveBuffer() {
        return storage.lastingWire().receive();
    }

    @Override
    public Comm pair() {
        return link.pair();
    }
}
