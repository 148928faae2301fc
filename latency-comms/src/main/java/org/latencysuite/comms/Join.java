package org.latencysuite.comms;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;

/** {@code MPI_Comm_join} over a TCP socket, on the side that listens or the side that connects. */
record Join(InetSocketAddress address, boolean listens, Consumer<String> announce) implements CommunicatorFactory {
    Join {
        if (!listens && address.getPort() == 0) {
            throw new IllegalArgumentException("Give the HOST:PORT that the other side printed; the port is missing.");
        }
    }

    /** Reads {@code HOST} or {@code HOST:PORT}, with an IPv6 address in brackets. */
    static InetSocketAddress parse(String text) {
        Matcher parts = java.util.regex.Pattern.compile("(\\[.+]|[^:\\s]+)(?::(\\d{1,5}))?")
                .matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not an address. Write HOST or HOST:PORT.");
        }
        return InetSocketAddress.createUnresolved(
                parts.group(1), parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)));
    }

    @Override
    public String name() {
        return "join";
    }

    @Override
    public String summary() {
        return "a separately started process, by MPI_Comm_join over a socket";
    }

    @Override
    public String advice() {
        return "No partner joined: start the other side with the address that the first one printed. "
                + Meeting.SERVER_ADVICE;
    }

    @Override
    public Link open(Mpi mpi) {
        if (mpi.world().size() != 1) {
            throw new IllegalArgumentException("join links two programs of one rank each. Start each with -np 1.");
        }
        try (NativeSocket socket = connected()) {
            return Meeting.timed(listens, () -> mpi.join(socket.descriptor()));
        } catch (IOException e) {
            String remedy = listens
                    ? "Give an address of this host and a free port."
                    : "Start the listening side first, and give the address that it prints.";
            throw new MpiException(text(address.getPort()) + ": " + e.getMessage() + ". " + remedy, e);
        }
    }

    private NativeSocket connected() throws IOException {
        InetAddress host = InetAddress.getByName(address.getHostString());
        if (!listens) {
            return NativeSocket.connect(host, address.getPort());
        }
        try (NativeSocket server = NativeSocket.listen(host, address.getPort())) {
            announce.accept(text(server.port()));
            return server.accept();
        }
    }

    private String text(int port) {
        return address.getHostString() + ":" + port;
    }
}
