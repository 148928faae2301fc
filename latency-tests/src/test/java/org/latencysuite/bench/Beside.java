package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/**
 * Interleaves the library's real measuring path with a bare loop, in one pair of processes. The primitive is wrapped
 * only in order to take a sample of the bare loop whenever the library visits the size; its rounds are untouched.
 */
final class Beside extends PrimitiveDecorator {
    private static final int LEAD_IN = 12;
    private static final double SAMPLE_NANOS = 200_000;

    private final BiFunction<String, Channel, Reference> references;
    private Reference reference;
    private Exchange partner;
    private final List<Double> samples = new ArrayList<>();
    private long bytes;
    private int rounds;

    Beside(TransferPrimitive real, BiFunction<String, Channel, Reference> references) {
        super(real);
        this.references = references;
    }

    /** Returns the bare loop's time for the size that was measured, in microseconds as the pattern defines them. */
    double bare() {
        double[] nanos = samples.stream().mapToDouble(Double::doubleValue).toArray();
        return pattern().microseconds(Timing.of(nanos).median(), window());
    }

    @Override
    public Transfer open(Channel channel) {
        reference = references.apply(name(), channel);
        partner = new Exchange(channel);
        bytes = 0;
        return super.open(channel);
    }

    @Override
    protected Round decorate(Round round, Message message, Channel channel) {
        // The warm-up's message and the empty one are prepared too, and are no larger.
        if (message.bytes() == 0 || message.bytes() < bytes) {
            return round;
        }
        reference.prepare(message);
        if (message.bytes() > bytes) {
            bytes = message.bytes();
            samples.clear();
            rounds = 2;
            for (int pass = 0; pass < 3; pass++) {
                rounds = (int) Math.ceil(rounds * SAMPLE_NANOS / batch(rounds));
            }
        }
        batch(Math.max(LEAD_IN, rounds / 4));
        samples.add(batch(rounds) / rounds);
        return round;
    }

    @Override
    protected void closing() {

        reference.close();
    }

    private double batch(int rounds) {
        long mine = reference.time(rounds);
        if (mine < 0) {
            throw new IllegalArgumentException("There is no bare loop for " + name());
        }
        long theirs = partner.swap(mine);
        return pattern().isDuplex() ? (mine + theirs) / 2.0 : partner.first ? mine : theirs;
    }

    private static final class Exchange {
        private final Channel channel;
        private final boolean first;
        private final MemorySegment cells = Arena.ofAuto().allocate(JAVA_LONG, 2);
        private final Part out;
        private final Part in;

        Exchange(Channel channel) {
            Mpi mpi = channel.comm().mpi();
            this.channel = channel;
            this.first = channel.first();
            this.out = mpi.part(cells, 0, 1, mpi.datatype(Basic.LONG));
            this.in = mpi.part(cells, Long.BYTES, 1, mpi.datatype(Basic.LONG));
        }

        long swap(long mine) {
            cells.set(JAVA_LONG, 0, mine);
            channel.comm().sendrecv(out, channel.partner(), in, channel.partner(), 8);
            return cells.get(JAVA_LONG, Long.BYTES);
        }
    }
}
