package org.latencysuite.internal.run;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import org.latencysuite.internal.memory.Storage;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.spi.Channel;

/** What a primitive may see of a link. */
record OpenChannel(Crew crew, Comm comm, Datatype datatype, Storage storage, Map<String, String> hints)
        implements Channel {
    @Override
    public int partner() {
        return comm.isInter() || !crew.first() ? 0 : 1;
    }

    @Override
    public boolean first() {
        return crew.first();
    }

    @Override
    public MemorySegment sendBuffer() {
        return storage.lastingSendBuffer();
    }

    @Override
    public MemorySegment receiveBuffer() {
        return storage.lastingReceiveBuffer();
    }

    @Override
    public Comm pair() {
        return crew.groupComm();
    }
}
