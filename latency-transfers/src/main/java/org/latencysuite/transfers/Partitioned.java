package org.latencysuite.transfers;

import java.util.List;
import org.latencysuite.mpi.MpiFunction;
import org.latencysuite.mpi.NativeMpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A ping-pong of MPI 4's partitioned sends and receives. One thread marks all partitions as ready. */
record Partitioned(int partitions) implements TransferPrimitive {
    static final int USUAL = 4;
    private static final int MOST_PARTITIONS = 65_536;
    private static final int MOST_SEGMENTS = 1024;

    Partitioned {
        if (partitions < 1 || partitions > MOST_PARTITIONS) {
            throw new IllegalArgumentException(
                    "There can be from 1 to " + MOST_PARTITIONS + " partitions: " + partitions);
        }
    }

    @Override
    public String name() {
        return "partitioned";
    }

    @Override
    public String summary() {
        return "Start, Pready and Wait, on Psend_init and Precv_init; partitioned:PARTITIONS, by default " + USUAL;
    }

    @Override
    public List<String> arguments() {
        return partitions == USUAL ? List.of() : List.of(Integer.toString(partitions));
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        if (arguments.size() != 1 || !arguments.getFirst().matches("\\d{1,9}")) {
            throw new IllegalArgumentException(
                    "partitioned takes its number of partitions, as in partitioned:8, not " + arguments + ".");
        }
        return new Partitioned(Integer.parseInt(arguments.getFirst()));
    }

    @Override
    public Pattern pattern() {
        return Pattern.PING_PONG;
    }

    @Override
    public Transfer open(Channel channel) {
        NativeMpi c = channel.comm().mpi().nativeMpi();
        Functions functions = new Functions(
                c.function("MPI_Psend_init"),
                c.function("MPI_Precv_init"),
                c.function("MPI_Start"),
                c.function("MPI_Pready"),
                c.function("MPI_Waitall"),
                c.function("MPI_Request_free"),
                c.constant("MPI_STATUSES_IGNORE"));
        return message -> new PersistentPingPong(
                new Side(functions, channel, message.outgoing(), partitions, true),
                new Side(functions, channel, message.incoming(), partitions, false),
                channel.first());
    }

    private record Functions(
            MpiFunction sendInit,
            MpiFunction recvInit,
            MpiFunction start,
            MpiFunction ready,
            MpiFunction waitAll,
            MpiFunction free,
            long noStatuses) {}

    /** The sends or the receives of a message. */
    private static final class Side implements Persistent {
        private final Functions mpi;
        private final NativeMpi.Cells requests;
        private final int[] toMarkReady;

        Side(Functions mpi, Channel channel, Part[] parts, int most, boolean sends) {
            if (parts.length > MOST_SEGMENTS) {
                throw new UnsupportedOperationException("partitioned takes at most " + MOST_SEGMENTS + " segments.");
            }
            NativeMpi c = channel.comm().mpi().nativeMpi();
            this.mpi = mpi;
            this.requests = c.cells(parts.length);
            this.toMarkReady = new int[parts.length];
            for (int i = 0; i < parts.length; i++) {
                Part part = parts[i];
                int partitions = Math.clamp(part.count(), 1, most);
                while (part.count() % partitions != 0) {
                    partitions--;
                }
                toMarkReady[i] = sends ? partitions : 0;
                (sends ? mpi.sendInit : mpi.recvInit)
                        .call(
                                part.address(),
                                partitions,
                                part.count() / partitions,
                                part.datatype().handle(),
                                channel.partner(),
                                (long) channel.tag() + i,
                                channel.comm().handle(),
                                c.constant("MPI_INFO_NULL"),
                                requests.addressOfHandle(i));
            }
        }

        @Override
        public void start() {
            for (int i = 0; i < toMarkReady.length; i++) {
                // Open MPI 5 hangs if MPI_Startall gets more than one of these.
                mpi.start.call(requests.addressOfHandle(i));
                for (int partition = 0; partition < toMarkReady[i]; partition++) {
                    mpi.ready.call(partition, requests.getHandle(i));
                }
            }
        }

        @Override
        public void await() {
            mpi.waitAll.call(toMarkReady.length, requests.address(), mpi.noStatuses);
        }

        @Override
        public void close() {
            for (int i = 0; i < toMarkReady.length; i++) {
                mpi.free.call(requests.addressOfHandle(i));
            }
        }
    }
}
