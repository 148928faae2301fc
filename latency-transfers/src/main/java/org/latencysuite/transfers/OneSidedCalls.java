package org.latencysuite.transfers;

import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;

/** The puts or gets of one message: from one rank's send buffer to the same place in the other's receive buffer. */
final class OneSidedCalls {
    private final Window window;
    private final boolean put;
    private final Part[] outgoing;
    private final Part[] incoming;

    OneSidedCalls(Window window, boolean put, Part[] outgoing, Part[] incoming) {
        this.window = window;
        this.put = put;
        this.outgoing = outgoing;
        this.incoming = incoming;
    }

    void putOrGet() {
        for (int i = 0; i < outgoing.length; i++) {
            if (put) {
                window.put(outgoing[i], incoming[i]);
            } else {
                window.get(incoming[i], outgoing[i]);
            }
        }
    }

    void accumulate() {
        for (int i = 0; i < outgoing.length; i++) {
            window.accumulate(outgoing[i], incoming[i]);
        }
    }

    /** What the target held lands at the same place in this rank's receive buffer. */
    void getAccumulate() {
        for (int i = 0; i < outgoing.length; i++) {
            window.getAccumulate(outgoing[i], incoming[i], incoming[i]);
        }
    }
}
