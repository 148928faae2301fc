package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.latencysuite.Benchmark;
import org.latencysuite.BufferUse;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** That no accident of where memory lies is timed. */
@Tag("every-mpi")
@Tag("slow")
final class PlacementIT extends OnEachBinding {
    private static final int SAMPLES = 11;
    private static final int ROUNDS = 16;

    @Override
    public List<Case> cases(List<String> arguments) {
        List<Case> cases = new ArrayList<>();
        for (BufferUse use : BufferUse.values()) {
            cases.add(new Case("no page is first touched inside the clock: " + use, mpi -> pageFaults(mpi, use)));
        }
        cases.add(new Case("a message in a window that MPI allocated starts on a page", PlacementIT::alignment));
        return cases;
    }

    private static void pageFaults(Mpi mpi, BufferUse use) {
        pageFaults(mpi, use, Transfers.sendRecv(), plain -> plain);
        pageFaults(mpi, use, Transfers.sendRecv(), plain -> plain.allocMem(true));
        pageFaults(mpi, use, Transfers.sendRecv(), plain -> plain.pack(Pack.JAVA));
        if (use == BufferUse.REUSED || use == BufferUse.REWRITTEN) {
            pageFaults(mpi, use, Transfers.sendRecv(), plain -> plain.heap(true));
        }
        if (use != BufferUse.FRESH) {
            pageFaults(mpi, use, Transfers.putFlush(), plain -> plain);
            pageFaults(mpi, use, Transfers.allocating(Transfers.putFlush()), plain -> plain);
            pageFaults(mpi, use, Transfers.allocating(Transfers.getFlush()), plain -> plain);
        }
    }

    private static void pageFaults(
            Mpi mpi, BufferUse use, TransferPrimitive primitive, UnaryOperator<Benchmark> memory) {
        int batches = use == BufferUse.REUSED ? SAMPLES : SAMPLES * ROUNDS;
        for (long bytes : new long[] {8, 100_000}) {
            Counting counting = new Counting(primitive, new PageFaults(), batches);
            Benchmark benchmark =
                    quick(counting).samples(SAMPLES).rounds(ROUNDS).sizes(Sizes.bytes(bytes));
            Result result = memory.apply(benchmark).buffers(use).run(mpi).orElseThrow();
            // The JVM and MPI take a page now and then. A buffer that wasn't touched costs one or more in every round.
            assertThat(counting.inLastBatches())
                    .as(
                            "page faults at %d bytes of %s with %s",
                            bytes, primitive.label(), result.description().settings())
                    .isLessThan(SAMPLES * ROUNDS / 4);
        }
    }

    private static void alignment(Mpi mpi) {
        List<Long> offsets = new ArrayList<>();
        TransferPrimitive watched = new PrimitiveDecorator(Transfers.allocating(Transfers.putFlush())) {
            @Override
            protected Round decorate(Round round, Message message, Channel channel) {
                MemorySegment used = channel.first() ? message.sendMemory() : message.receiveMemory();
                offsets.add(used.address() % 4096);
                return round;
            }
        };
        quick(watched).sizes(Sizes.parse("1M")).run(mpi);
        assertThat(offsets).containsOnly(0L);
    }

    /** Counts this thread's minor faults, by {@code getrusage}. */
    private static final class PageFaults implements LongSupplier {
        private static final int OF_THIS_THREAD = 1;
        private static final long MINOR_FAULTS_OFFSET = 64;
        private static final MethodHandle USAGE = link();

        private final MemorySegment usage = Arena.ofAuto().allocate(JAVA_LONG, 18);

        @SuppressWarnings("restricted")
        private static MethodHandle link() {
            Linker linker = Linker.nativeLinker();
            return linker.downcallHandle(
                    linker.defaultLookup().find("getrusage").orElseThrow(),
                    FunctionDescriptor.ofVoid(JAVA_INT, ADDRESS));
        }

        @Override
        public long getAsLong() {
            try {
                USAGE.invokeExact(OF_THIS_THREAD, usage);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
            return usage.get(JAVA_LONG, MINOR_FAULTS_OFFSET);
        }
    }
}
