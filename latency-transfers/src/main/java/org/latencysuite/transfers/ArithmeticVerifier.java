package org.latencysuite.transfers;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Verification;

/**
 * Verifies the operations that compute, by their results. It fills the buffers with small whole numbers, which are
 * exact in every type. It also holds the two words that an atomic operation needs beside the message.
 */
final class ArithmeticVerifier {
    private final Basic basic;
    private final long width;
    private final long bytes;
    private final boolean origin;
    private final MemorySegment send;
    private final MemorySegment receive;
    /** With different types on the two sides, an offset on one side says nothing about the other. */
    private final boolean sameOffsets;

    private final Part result;
    private final Part compare;

    ArithmeticVerifier(Mpi mpi, Basic basic, Message message, boolean origin) {
        Datatype type = mpi.datatype(basic);
        MemorySegment words = Arena.ofAuto().allocate(JAVA_LONG, 2);
        this.basic = basic;
        this.width = type.shape().size();
        this.bytes = message.bytes();
        this.origin = origin;
        this.send = message.sendMemory();
        this.receive = message.receiveMemory();
        this.sameOffsets = message.outgoing()[0].datatype().equals(message.incoming()[0].datatype());
        this.result = mpi.part(words.asSlice(0, Long.BYTES), 0, 1, type);
        this.compare = mpi.part(words.asSlice(Long.BYTES), 0, 1, type);
    }

    Part result() {
        return result;
    }

    Part compare() {
        return compare;
    }

    /**
     * Checks each sum. Then it inverts the words that were added to, as if they had been received, so that the standard
     * check can say whether those are the words of the datatype.
     */
    Verification ofAccumulate(Verification standard) {
        return new Verification() {
            @Override
            public void arrange(long round) {
                fill(round);
            }

            @Override
            public Optional<String> check(long round) {
                if (origin) {
                    return Optional.empty();
                }
                BitSet added = new BitSet();
                for (int i = 0; i < receive.byteSize() / width; i++) {
                    long sum = initialValue(round, i) + operand(round, i);
                    if (get(receive, i) == sum) {
                        added.set(i);
                    } else if (get(receive, i) != initialValue(round, i)) {
                        return expect("the sum", receive, i, sum);
                    }
                }
                standard.arrange(round);
                added.stream().forEach(ArithmeticVerifier.this::invert);
                Optional<String> problem = standard.check(round);
                fill(round); // Timed rounds must not add the test pattern, which has NaNs and subnormals.
                return problem;
            }
        };
    }

    /** Checks on the origin that it got what the target held, and as many numbers as the message has. */
    Verification ofFetched() {
        return new Verification() {
            @Override
            public void arrange(long round) {
                fill(round);
                receive.fill((byte) 0);
            }

            @Override
            public Optional<String> check(long round) {
                long fetched = 0;
                for (int i = 0; i < receive.byteSize() / width; i++) {
                    if (get(receive, i) == initialValue(round, i)) {
                        fetched += width;
                    } else if (get(receive, i) != 0) {
                        return expect("the fetched value", receive, i, initialValue(round, i));
                    }
                }
                return fetched == bytes
                        ? Optional.empty()
                        : Optional.of(fetched + " bytes were fetched, of " + bytes + ".");
            }
        };
    }

    Verification ofFetchAndAdd() {
        return atomic(round -> initialValue(round, 0) + operand(round, 0));
    }

    Verification ofCompareAndSwap() {
        return atomic(round -> operand(round, 0));
    }

    private Verification atomic(LongUnaryOperator after) {
        return new Verification() {
            @Override
            public void arrange(long round) {
                fill(round);
                set(result.memory(), 0, -1);
                set(compare.memory(), 0, initialValue(round, 0));
            }

            @Override
            public Optional<String> check(long round) {
                // From now on the target holds the operand, so every timed comparison succeeds too.
                set(compare.memory(), 0, operand(round, 0));
                return origin
                        ? expect("the fetched value", result.memory(), 0, initialValue(round, 0))
                        : expect("the target", receive, 0, after.applyAsLong(round))
                                .or(() -> expect("the word after the target", receive, 1, initialValue(round, 1)));
            }
        };
    }

    private void fill(long round) {
        for (int i = 0; i < receive.byteSize() / width; i++) {
            set(send, i, operand(round, i));
            set(receive, i, initialValue(round, i));
        }
    }

    private long operand(long round, int index) {
        return 1 + (round + (sameOffsets ? index : 0)) % 53;
    }

    private static long initialValue(long round, int index) {
        return 60 + (3 * round + index) % 11;
    }

    private Optional<String> expect(String what, MemorySegment memory, int index, long expected) {
        return get(memory, index) == expected
                ? Optional.empty()
                : Optional.of(what + " is wrong at offset " + index * width + ": expected " + expected + ".");
    }

    private void invert(int index) {
        for (long at = index * width; at < (index + 1) * width; at += Integer.BYTES) {
            receive.set(JAVA_INT_UNALIGNED, at, ~receive.get(JAVA_INT_UNALIGNED, at));
        }
    }

    /** Anything but a whole number comes out as one that is never expected. */
    private long get(MemorySegment memory, int index) {
        double value = switch (basic) {
            case BYTE -> memory.get(JAVA_BYTE, index);
            case INT -> memory.getAtIndex(JAVA_INT_UNALIGNED, index);
            case LONG -> (double) memory.getAtIndex(JAVA_LONG_UNALIGNED, index);
            case FLOAT -> memory.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, index);
            case DOUBLE -> memory.getAtIndex(ValueLayout.JAVA_DOUBLE_UNALIGNED, index);
        };
        return value == Math.rint(value) ? (long) value : Long.MIN_VALUE;
    }

    private void set(MemorySegment memory, int index, long value) {
        switch (basic) {
            case BYTE -> memory.set(JAVA_BYTE, index, (byte) value);
            case INT -> memory.setAtIndex(JAVA_INT_UNALIGNED, index, (int) value);
            case LONG -> memory.setAtIndex(JAVA_LONG_UNALIGNED, index, value);
            case FLOAT -> memory.setAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, index, (float) value);
            case DOUBLE -> memory.setAtIndex(ValueLayout.JAVA_DOUBLE_UNALIGNED, index, (double) value);
        }
    }
}
