package org.latencysuite.spi;

import java.time.Duration;
import org.latencysuite.internal.team.Connected;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.mpi.Comm;

/** The public face of a connection. */
record OpenLink(Connection connection) implements Link, Connected {
    @Override
    public Link establishedIn(Duration time) {
        connection.setEstablishedIn(time);
        return this;
    }

    @Override
    public Link owning(Comm comm) {
        connection.own(comm);
        return this;
    }

    @Override
    public boolean measures() {
        return connection.pair().has(connection.rank());
    }

    @Override
    public boolean first() {
        return connection.rank() == connection.pair().first();
    }

    @Override
    public void close() {
        connection.close();
    }
}
