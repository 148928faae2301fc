package org.latencysuite.bench;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.BiFunction;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/**
 * Interleaves the library's real measuring path with a bare loop, in one pair of processes. The primitive is wrapped
 * only in order to run the bare loop just before and just after the library samples; its rounds are untouched.
 */
final class Beside implements TransferPrimitive {
    private static final int SAMPLES = 11;
    private static final double SAMPLE_NANOS = 200_000;

    private final TransferPrimitive real;
    private final BiFunction<String, Channel, Reference> references;
    private double before;
    private double after;

    Beside(TransferPrimitive real, BiFunction<String, Channel, Reference> references) {
        this.real = real;
        this.references = references;
    }

    /** Returns the bare loop's time for the last size measured, in microseconds as the pattern defines them. */
    double bare() {
        return pattern().microseconds((before + after) / 2, window());
    }

    @Override
    public String name() {
        return real.name();
    }

    @Override
    public Pattern pattern() {
        return real.pattern();
    }

    @Override
    public int window() {
        return real.window();
    }

    @Override
    public boolean receives(boolean first) {
        return real.receives(first);
    }

    @Override
    public boolean singleElement() {
        return real.singleElement();
    }

    @Override
    public Transfer open(Channel channel) {
        Transfer transfer = real.open(channel);
        Reference reference = references.apply(real.name(), channel);
        Exchange partner = new Exchange(channel);
        return new Transfer() {
            @Override
            public Round prepare(Message message) {
                reference.prepare(message);
                before = roundNanos(reference, partner);
                return transfer.prepare(message);
            }

            @Override
            public void close() {
                after = roundNanos(reference, partner);
                reference.close();
                transfer.close();
            }
        };
    }

    private double roundNanos(Reference reference, Exchange partner) {
        int rounds = 2;
        for (int pass = 0; pass < 3; pass++) {
            rounds = (int) Math.ceil(rounds * SAMPLE_NANOS / batch(reference, partner, rounds));
        }
        double[] samples = new double[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = batch(reference, partner, rounds) / rounds;
        }
        return Timing.of(samples).median();
    }

    private double batch(Reference reference, Exchange partner, int rounds) {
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
