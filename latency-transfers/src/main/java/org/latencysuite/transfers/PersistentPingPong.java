package org.latencysuite.transfers;

import org.latencysuite.mpi.Persistent;
import org.latencysuite.spi.Round;

/** A ping-pong on requests that are made once for each size. */
record PersistentPingPong(Persistent sends, Persistent receives, boolean first) implements Round {
    @Override
    public void start() {
        receives.start();
        if (first) {
            sends.start();
        } else {
            receives.await();
        }
    }

    @Override
    public void finish() {
        if (first) {
            sends.await();
            receives.await();
        } else {
            sends.start();
            sends.await();
        }
    }

    @Override
    public void close() {
        sends.close();
        receives.close();
    }
}
