package org.latencysuite.transfers;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Receiver;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;

/** One rank's two-sided calls, each made once for every part of the message. */
final class TwoSidedCalls {
    private final Comm comm;
    private final int partner;
    private final int tag;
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
        tag = channel.tag();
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
            comm.send(firstOutgoing, partner, tag);
        } else {
            for (Part part : outgoing) {
                comm.send(part, partner, tag);
            }
        }
    }

    void ssend() {
        for (Part part : outgoing) {
            comm.ssend(part, partner, tag);
        }
    }

    void bsend() {
        for (Part part : outgoing) {
            comm.bsend(part, partner, tag);
        }
    }

    void rsend() {
        for (Part part : outgoing) {
            comm.rsend(part, partner, tag);
        }
    }

    Receiver receiver() {
        return comm.receiver();
    }

    void probeAndRecv(Receiver receiver) {
        for (Part part : incoming) {
            receiver.probe(partner, tag);
            comm.recv(part, partner, tag);
        }
    }

    void cancel() {
        requests.cancel();
    }

    void recv() {
        if (singlePart) {
            comm.recv(firstIncoming, partner, tag);
        } else {
            for (Part part : incoming) {
                comm.recv(part, partner, tag);
            }
        }
    }

    void sendrecv(boolean sends, boolean receives) {
        int to = sends ? partner : Comm.NOBODY;
        int from = receives ? partner : Comm.NOBODY;
        if (singlePart) {
            comm.sendrecv(firstOutgoing, to, firstIncoming, from, tag);
        } else {
            for (int i = 0; i < outgoing.length; i++) {
                comm.sendrecv(outgoing[i], to, incoming[i], from, tag);
            }
        }
    }

    void isend() {
        if (singlePart) {
            comm.isend(firstOutgoing, partner, tag, requests);
        } else {
            comm.isend(outgoing, partner, tag, requests);
        }
    }

    void irecv() {
        if (singlePart) {
            comm.irecv(firstIncoming, partner, tag, requests);
        } else {
            comm.irecv(incoming, partner, tag, requests);
        }
    }

    void await() {
        requests.await();
    }

    /** The empty message from the second rank to the first that ends a stream's round. */
    void reply() {
        if (first) {
            comm.recv(emptyMessage, partner, tag);
        } else {
            comm.send(emptyMessage, partner, tag);
        }
    }

    Round persistent() {
        return new PersistentPingPong(
                PersistentRequests.of(outgoing, tag, (parts, tags) -> comm.sendInit(parts, partner, tags)),
                PersistentRequests.of(incoming, tag, (parts, tags) -> comm.recvInit(parts, partner, tags)),
                first);
    }
}
