package org.latencysuite.transfers.internal;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.mpi.Collective;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.transfers.Collectives;
import org.latencysuite.transfers.Transfers;

/** Registers this module's primitives. */
public final class BuiltInTransfers implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        List<BuildingBlock<?>> blocks = new ArrayList<>(List.of(
                Transfers.sendRecv(),
                Transfers.combinedSendrecv(),
                Transfers.isendRecv(),
                Transfers.sendIrecv(),
                Transfers.isendIrecv(),
                Transfers.ssendRecv(),
                Transfers.bsendRecv(),
                Transfers.rsendRecv(),
                Transfers.probeRecv(),
                Transfers.persistent(),
                Transfers.partitioned(4),
                Transfers.sendrecvDuplex(),
                Transfers.isendIrecvDuplex(),
                Transfers.stream(64),
                Transfers.streamDuplex(64),
                Transfers.putWinFence(),
                Transfers.getWinFence(),
                Transfers.putStartPost(),
                Transfers.getStartPost(),
                Transfers.putWinFenceDuplex(),
                Transfers.getWinFenceDuplex(),
                Transfers.putStartPostDuplex(),
                Transfers.getStartPostDuplex(),
                Transfers.putLock(),
                Transfers.getLock(),
                Transfers.putFlush(),
                Transfers.getFlush(),
                Transfers.accumulate(),
                Transfers.getAccumulate(),
                Transfers.fetchAndOp(),
                Transfers.compareAndSwap()));
        for (Collective collective : Collective.values()) {
            blocks.addAll(List.of(
                    Collectives.blocking(collective),
                    Collectives.nonBlocking(collective),
                    Collectives.persistent(collective)));
        }
        blocks.add(Collectives.ring());
        return blocks;
    }
}
