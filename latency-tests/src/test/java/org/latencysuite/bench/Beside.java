package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.BiFunction;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.tests.Forwarding;

/**
 * Interleaves the library's real measuring path with a bare loop, in one pair of processes. The primitive is wrapped
 * only in order to run the bare loop just before and just after the library samples; its rounds are untouched.
 */
final class Beside extends Forwarding {
    private static final int SAMPLES = 11;
    private static final double SAMPLE_NANOS = 200_000;

    private final BiFunction<String, Channel, Reference> references;
    private Reference reference;
    private Exchange partner;
    private double before;
    private double after;

    Beside(TransferPrimitive real, BiFunction<String, Channel, Reference> references) {
        super(real);
        this.references = references;
    }

    /** Returns the bare loop's time for the last size measured, in microseconds as the pattern defines them. */
    double bare() {
        return pattern().microseconds((before + after) / 2, window());
    }

    @Override
    public Transfer open(Channel channel) {
        reference = references.apply(name(), channel);
        partner = new Exchange(channel);
        return super.open(channel);
    }

    @Override
    protected Round wrap(Round round, Message message, Channel channel) {
        reference.prepare(message);
        before = roundNanos();
        return round;
    }

    @Override
    protected void closing() {
        after = roundNanos();
        reference.close();
    }

    private double roundNanos() {
        int rounds = 2;
        for (int pass = 0; pass < 3; pass++) {
            rounds = (int) Math.ceil(rounds * SAMPLE_NANOS / batch(rounds));
        }
        double[] samples = new double[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = batch(rounds) / rounds;
        }
        return Timing.of(samples).median();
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
