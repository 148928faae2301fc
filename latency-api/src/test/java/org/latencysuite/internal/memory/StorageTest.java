package org.latencysuite.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Bytes;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Operation;
import org.latencysuite.internal.plan.Packing;
import org.latencysuite.internal.plan.Payload;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Settings;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.plan.World;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;

class StorageTest {
    private static final long RING = 1 << 20;

    private final Mpi mpi = InMemoryMpi.alone();

    private Plan plan(Datatype datatype, long count, BufferPolicy policy, Packing packing) {
        Payload payload = new Payload(new Bytes(), Optional.empty(), _ -> new long[] {count}, packing);
        Specification specification = new Specification(
                new Operation.OfPair(PingPong.plain()),
                payload,
                new World(),
                List.of(),
                Map.of(),
                Settings.USUAL.with(Facts.BUFFERS, policy));
        Layout layout = new Layout(datatype, datatype.shape(), 1);
        Layout bytes =
                new Layout(mpi.datatype(Basic.BYTE), mpi.datatype(Basic.BYTE).shape(), 1);
        return Plan.of(specification, layout, layout, bytes, new Plan.Limits("", Long.MAX_VALUE, RING));
    }

    private <T> T withStorage(long bytes, BufferPolicy policy, Function<Storage, T> use) {
        Plan plan = plan(mpi.datatype(Basic.BYTE), bytes, policy, Packing.BuiltIn.NONE);
        try (BufferPool pool = new BufferPool(mpi, List.of(plan))) {
            return use.apply(new Storage(pool, plan, mpi.self(), true));
        }
    }

    private static long address(Part part) {
        return part.memory().address() + part.displacement();
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 2100, 4088, 4096, 70_000})
    void rotatingMessagesPassThroughTheBufferAndNeverReachAPageThatWasNotTouched(int bytes) {
        withStorage(bytes, BufferPolicy.ROTATING, storage -> {
            Set<Long> touched = new HashSet<>();
            for (long rounds = storage.roundsToTouchAllPages(bytes); rounds > 0; rounds--) {
                long start = storage.next(bytes).outgoing()[0].displacement();
                LongStream.rangeClosed(start / 4096, (start + bytes - 1) / 4096).forEach(touched::add);
            }
            assertThat(storage.roundsToTouchAllPages(bytes)).isZero();
            Set<Long> lines = new HashSet<>();
            for (int round = 0; round < 20_000; round++) {
                long start = storage.next(bytes).outgoing()[0].displacement();
                assertThat(touched.contains(start / 4096) && touched.contains((start + bytes - 1) / 4096))
                        .isTrue();
                LongStream.rangeClosed(start / 64, round < 200 || bytes < 64 ? (start + bytes - 1) / 64 : 0)
                        .forEach(lines::add);
            }
            return assertThat(64L * lines.size())
                    .as("the bytes that it passes through")
                    .isGreaterThan(RING * 2 / 5);
        });
    }

    @Test
    void aMessageInAPrimitivesOwnMemoryStartsOnAPage() {
        withStorage(100, BufferPolicy.REUSED, storage -> {
            long size = storage.lastingReceiveBuffer().byteSize();
            MemorySegment own = Arena.ofAuto().allocate(size + 8, 4096).asSlice(8);
            storage.takeOver(new Transfer() {
                @Override
                public Round prepare(Message message) {
                    throw new AssertionError();
                }

                @Override
                public Optional<MemorySegment> receiveBuffer() {
                    return Optional.of(own);
                }
            });
            assertThat(storage.align(skip -> skip)).isTrue();
            PlacedMessage message = storage.next(100);
            assertThat(message.incoming()[0].memory()).isEqualTo(own);
            assertThat(address(message.incoming()[0]))
                    .isEqualTo(own.address() + 4088)
                    .isEqualTo(message.receiveMemory().address());
            assertThat(address(message.outgoing()[0]) % 4096).isZero();
            return assertThat(storage.align(_ -> 16))
                    .as("where the partner's memory differs")
                    .isFalse();
        });
    }

    @Test
    void aPrimitiveThatKeepsItsBuffersCantHaveFreshOnes() {
        withStorage(
                8,
                BufferPolicy.FRESH,
                storage -> assertThatThrownBy(storage::lastingSendBuffer)
                        .isInstanceOf(UnsupportedOperationException.class));
    }

    @Test
    void bothBuffersAreCounted() {
        BufferPool pool = new BufferPool(
                mpi, List.of(plan(mpi.datatype(Basic.BYTE), 1_000_000, BufferPolicy.REUSED, Packing.BuiltIn.NONE)));
        assertThat(pool.bytes()).isBetween(2e6, 2.1e6);
    }

    @Property(seed = "3", tries = 200)
    void javaPacksAsMpiDoes(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int blocks, @ForAll @IntRange(max = 4) int count) {
        Random random = new Random(seed);
        int spacing = 1 + random.nextInt(40);
        int shift = random.nextInt(50) - 25;
        List<Integer> starts = new ArrayList<>(
                IntStream.range(0, blocks).map(i -> i * spacing + shift).boxed().toList());
        Collections.shuffle(starts, random);
        Datatype datatype = mpi.datatype(Basic.INT)
                .indexed(
                        random.ints(blocks, 1, spacing + 1).toArray(),
                        starts.stream().mapToInt(start -> start).toArray());
        Layout layout = new Layout(datatype, datatype.shape(), 1);
        byte[] data = new byte[(int) layout.bufferBytes(count)];
        random.nextBytes(data);
        MemorySegment array = MemorySegment.ofArray(data);
        MemorySegment byJava = Arena.ofAuto().allocate(layout.bytes(count));
        MemorySegment byMpi = Arena.ofAuto().allocate(layout.bytes(count));
        new Strides(TypeMaps.inPackingOrder(mpi.self(), layout), layout.shape(), count)
                .pack(array, layout.origin(count, 0), byJava);
        mpi.self().pack(mpi.part(array, layout.origin(count, 0), count, datatype), byMpi);
        assertThat(byJava.mismatch(byMpi)).isEqualTo(-1);
    }
}
