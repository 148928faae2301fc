package org.latencysuite.transfers;

import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.RoundDecorator;

/**
 * A round behind receives that no message matches, so that MPI has to search past them. They are posted only during a
 * batch, since some MPIs keep one queue for all communicators, and it would slow other variants too.
 */
final class UnmatchedQueue extends RoundDecorator {
    private final Channel channel;
    private final int length;
    private final Part nothing;
    private final Requests requests;

    UnmatchedQueue(Round real, Channel channel, Message message, int length) {
        super(real);
        Part first = message.incoming()[0];
        this.channel = channel;
        this.length = length;
        this.nothing = channel.comm().mpi().part(first.memory(), 0, 0, first.datatype());
        this.requests = channel.comm().mpi().requests(length);
    }

    @Override
    public void beginBatch() {
        super.beginBatch();
        for (int i = 0; i < length; i++) {
            channel.comm().irecv(nothing, channel.partner(), channel.tag() + 1, requests);
        }
    }

    @Override
    public void endBatch() {
        requests.cancel();
        super.endBatch();
    }
}
