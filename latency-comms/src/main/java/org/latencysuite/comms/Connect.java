package org.latencysuite.comms;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;

/** {@code MPI_Comm_connect} to a port, or without one, {@code MPI_Comm_accept}. */
record Connect(@Nullable String port, Consumer<String> announce) implements CommunicatorFactory {
    @Override
    public String name() {
        return "connect";
    }

    @Override
    public String summary() {
        return "a separately started process, by MPI_Comm_accept and MPI_Comm_connect";
    }

    @Override
    public String advice() {
        return (port == null
                        ? "No partner connected: start the other side with the port that this one printed. "
                        : "Nobody accepted: check that the other side is waiting, and that this is its port. ")
                + Meeting.SERVER_ADVICE;
    }

    @Override
    public Link open(Mpi mpi) {
        Comm world = mpi.world();
        if (port != null) {
            return Meeting.timed(false, () -> world.connect(port));
        }
        if (world.rank() != 0) {
            return Meeting.timed(true, () -> world.accept(""));
        }
        String opened = mpi.openPort();
        try {
            announce.accept(opened);
            return Meeting.timed(true, () -> world.accept(opened));
        } finally {
            mpi.closePort(opened);
        }
    }
}
