package application;

import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import java.nio.ByteBuffer;
import org.latencysuite.spi.Channel;
import org.latencysuite.comms.Communicators;
import org.latencysuite.result.Description;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.ompi.OmpiJava;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.Round;
import org.latencysuite.result.Row;
import org.latencysuite.io.Sinks;
import org.latencysuite.Sizes;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/** An mpi.jar program that measures its own datatype on its own communicator, in the middle of its own work. */
public class Simulation {
    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        Intracomm comm = MPI.COMM_WORLD.split(0, -MPI.COMM_WORLD.getRank());
        mpi.Datatype column = mpi.Datatype.createVector(16, 1, 4, MPI.DOUBLE);
        column.commit();
        java.nio.IntBuffer mail = MPI.newIntBuffer(1);
        Request pending = comm.iRecv(mail, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
        Request pendingOnWorld = MPI.COMM_WORLD.iRecv(MPI.newIntBuffer(1), 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);

        try (Mpi session = Mpi.attach()) {
            Benchmark benchmark = Benchmark.of(new Direct())
                    .communicator(Communicators.of(OmpiJava.wrap(session, comm), 0, 1))
                    .datatype(OmpiJava.datatype("column", column))
                    .sizes(Sizes.counts(1, 100))
                    .sink(Sinks.stdout());
            benchmark.run(session);

            benchmark.primitive(Transfers.putStartPost()).tail(true).run(session);
            // A stall is only reported here, and an agreed failure leaves MPI usable.
            benchmark.sink(new Slow()).timeout(Duration.ofMillis(300)).run(session);
            try {
                benchmark.segments(1 + comm.getRank()).run(session);
                throw new AssertionError("different settings passed");
            } catch (BenchmarkException e) {
                check(e.agreed() && session.openObjects() == 0, "the library left something behind");
            }
        }

        check(!pending.test() && !pendingOnWorld.test(), "a wildcard receive took a message of the library");
        check(!MPI.isFinalized(), "the library finalised MPI");
        comm.barrier();
        comm.send(new int[] {42}, 1, MPI.INT, 1 - comm.getRank(), 7);
        MPI.COMM_WORLD.send(new int[] {43}, 1, MPI.INT, 1 - MPI.COMM_WORLD.getRank(), 7);
        pending.waitFor();
        pendingOnWorld.waitFor();
        check(mail.get(0) == 42 && column.getSize() == 16, "the application's objects changed");
        for (mpi.Comm own : List.of(comm, MPI.COMM_WORLD, MPI.COMM_SELF)) {
            check(handle(own.getErrhandler()) == handle(MPI.ERRORS_ARE_FATAL), "an error handler changed");
        }
        column.free();
        comm.free();
        MPI.Finalize();
        System.out.println("# the application went on");
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    private static long handle(mpi.Errhandler handler) {
        try {
            var field = mpi.Errhandler.class.getDeclaredField("handle");
            field.setAccessible(true);
            return field.getLong(handler);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    record Direct() implements TransferPrimitive {
        @Override
        public String name() {
            return "direct";
        }

        @Override
        public Pattern pattern() {
            return Pattern.DUPLEX;
        }

        @Override
        public Transfer open(Channel channel) {
            mpi.Comm comm = OmpiJava.unwrap(channel.comm());
            mpi.Datatype type = OmpiJava.unwrap(channel.datatype());
            int partner = channel.partner();
            return message -> new Round() {
                private final ByteBuffer out = OmpiJava.buffer(message.outgoing()[0]);
                private final ByteBuffer in = OmpiJava.buffer(message.incoming()[0]);
                private final int count = message.outgoing()[0].count();

                @Override
                public void start() {
                    try {
                        comm.sendRecv(out, count, type, partner, 0, in, count, type, partner, 0);
                    } catch (MPIException e) {
                        throw new MpiException(e.getMessage(), e);
                    }
                }

                @Override
                public void finish() {}
            };
        }
    }

    record Slow() implements ResultSink, ResultSink.Output {
        @Override
        public String name() {
            return "slow";
        }

        @Override
        public Output open(Mpi session) {
            return this;
        }

        @Override
        public void begin(Description description) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }

        @Override
        public void row(Row row) {}

        @Override
        public void end(Outcome outcome) {}
    }
}
