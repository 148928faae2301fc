package org.latencysuite.comms;

import java.util.List;
import java.util.function.Consumer;
import org.latencysuite.Benchmark;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;

/**
 * The built-in communicators. Those that meet another program come in pairs, one for each side: {@link #spawn} and
 * {@link #parent}, {@link #accept} and {@link #connect}, {@link #listen} and {@link #join}. The side named first sends
 * first and writes the results, and both run the same benchmarks. To run several over one meeting, use
 * {@link Benchmark#runAll} or keep the {@link Link} open.
 */
public final class Communicators {
    private Communicators() {}

    /** Returns two ranks of {@code MPI_COMM_WORLD}. The others sit out. */
    public static CommunicatorFactory world(int first, int second) {
        return Catalog.find(CommunicatorFactory.class, "world:" + first + ":" + second);
    }

    /** Returns two ranks of an application's intra-communicator. The others sit out. */
    public static CommunicatorFactory of(Comm comm, int first, int second) {
        return new Given(comm, first, second);
    }

    /**
     * Starts a JVM with {@code MPI_Comm_spawn}. It has this one's class path, options and binding, and runs
     * {@code main}, which uses {@link #parent}.
     */
    public static CommunicatorFactory spawn(Class<?> main, String... arguments) {
        return new Spawn(main.getName(), List.of(arguments));
    }

    /** Returns the way from a spawned process to the one that started it. It can be opened once. */
    public static CommunicatorFactory parent() {
        return new Spawn(null, List.of());
    }

    /** Opens a port, prints it on standard error, and waits in {@code MPI_Comm_accept}. */
    public static CommunicatorFactory accept() {
        return accept(Meeting::announce);
    }

    /** Opens a port, hands it to {@code announce}, and waits in {@code MPI_Comm_accept}. */
    public static CommunicatorFactory accept(Consumer<String> announce) {
        return new Connect(null, announce);
    }

    /** Calls {@code MPI_Comm_connect} on the port that the other side announced. */
    public static CommunicatorFactory connect(String port) {
        return new Connect(port.strip(), Meeting::announce);
    }

    /** Listens on a free port of the loopback interface, prints its address on standard error, and joins who comes. */
    public static CommunicatorFactory listen() {
        return listen("127.0.0.1");
    }

    /** Listens on {@code HOST} or {@code HOST:PORT}, prints the address on standard error, and joins who comes. */
    public static CommunicatorFactory listen(String address) {
        return listen(address, Meeting::announce);
    }

    /** Listens on {@code HOST} or {@code HOST:PORT}, hands the address to {@code announce}, and joins who comes. */
    public static CommunicatorFactory listen(String address, Consumer<String> announce) {
        return new Join(Join.parse(address), true, announce);
    }

    /** Connects a socket to the {@code HOST:PORT} that the other side announced, and calls {@code MPI_Comm_join}. */
    public static CommunicatorFactory join(String address) {
        return new Join(Join.parse(address), false, Meeting::announce);
    }

    private record Given(Comm comm, int first, int second) implements CommunicatorFactory {
        @Override
        public String name() {
            return "application";
        }

        @Override
        public Link open(Mpi mpi) {
            return Link.between(comm, first, second);
        }
    }
}
