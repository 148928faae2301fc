package org.latencysuite.transfers;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;

/** One rank's two-sided calls, each made once for every part of the message. */
final class TwoSidedCalls {
    private static final int TAG = 0;

    private final Comm comm;
    private final int partner;
    private final boolean first;
    private final Part[] outgoing;
    private final Part[] incoming;
    private final Requests requests;
    /** Nothing stays in a register across a native call, so going through the arrays would cost 3 ns a call. */
    private final Part firstOutgoing;

    private final Part firstIncoming;
    private final boolean singlePart;
    private final Part emptyMessage;

    TwoSidedCalls(Channel channel, Message message) {
        comm = channel.comm();
        partner = channel.partner();
        first = channel.first();
        outgoing = message.outgoing();
        incoming = message.incoming();
        requests = comm.mpi().requests(outgoing.length + incoming.length);
        firstOutgoing = outgoing[0];
        firstIncoming = incoming[0];
        singlePart = outgoing.length == 1;
        emptyMessage = comm.mpi().part(incoming[0].memory(), 0, 0, incoming[0].datatype());
    }

    boolean first() {
        return first;
    }

    void send() {
        if (singlePart) {
            comm.send(firstOutgoing, partner, TAG);
        } else {
            for (Part part : outgoing) {
                comm.send(part, partner, TAG);
            }
        }
    }

    void ssend() {
        for (Part part : outgoing) {
            comm.ssend(part, partner, TAG);
        }
    }

    void recv() {
        if (singlePart) {
            comm.recv(firstIncoming, partner, TAG);
        } else {
            for (Part part : incoming) {
                comm.recv(part, partner, TAG);
            }
        }
    }

    void sendrecv(boolean sends, boolean receives) {
        int to = sends ? partner : Comm.NOBODY;
        int from = receives ? partner : Comm.NOBODY;
        if (singlePart) {
            comm.sendrecv(firstOutgoing, to, firstIncoming, from, TAG);
        } else {
            for (int i = 0; i < outgoing.length; i++) {
                comm.sendrecv(outgoing[i], to, incoming[i], from, TAG);
            }
        }
    }

    void isend() {
        if (singlePart) {
            comm.isend(firstOutgoing, partner, TAG, requests);
        } else {
            comm.isend(outgoing, partner, TAG, requests);
        }
    }

    void irecv() {
        if (singlePart) {
            comm.irecv(firstIncoming, partner, TAG, requests);
        } else {
            comm.irecv(incoming, partner, TAG, requests);
        }
    }

    void await() {
        requests.await();
    }

    /** The empty message from the second rank to the first that ends a stream's round. */
    void reply() {
        if (first) {
            comm.recv(emptyMessage, partner, TAG);
        } else {
            comm.send(emptyMessage, partner, TAG);
        }
    }

    Round persistent() {
        return new PersistentPingPong(
                PersistentRequests.of(outgoing, (parts, tags) -> comm.sendInit(parts, partner, tags)),
                PersistentRequests.of(incoming, (parts, tags) -> comm.recvInit(parts, partner, tags)),
                first);
    }
}
