package org.latencysuite.internal.sampling;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.spi.Round;

/** Times rounds, in nanoseconds. */
interface Loop {
    /**
     * A copy of the loop's code for each class of round. The JIT profiles call sites by class, so one shared loop would
     * stop inlining after a few primitives, and a reading would depend on what had run before it.
     */
    ClassValue<Loop> COPIES = new ClassValue<>() {
        @Override
        protected Loop computeValue(Class<?> roundClass) {
            try (InputStream code = Objects.requireNonNull(Loop.class.getResourceAsStream("LoopTemplate.class"))) {
                Class<?> copy = MethodHandles.lookup()
                        .defineHiddenClass(code.readAllBytes(), true)
                        .lookupClass();
                return (Loop) copy.getDeclaredConstructor().newInstance();
            } catch (IOException | ReflectiveOperationException e) {
                throw new IllegalStateException("The timing loop can't be copied", e);
            }
        }
    };

    /** In place of the time of a round whose start had passed when this rank was ready for it. */
    long NOT_READY = Long.MAX_VALUE;

    /** The bit that is set in the time of any round that began late, also by an interruption of the wait. */
    long LATE = 1L << 62;

    /**
     * When rounds are to start, by this rank's clock.
     *
     * @param tolerance how much later a round may begin, since a waiting rank sees the clock only now and then
     */
    record Windows(long first, long length, long tolerance) {}

    long time(LongSupplier clock, Round round, int rounds);

    /** Computes between the halves of each round. */
    long time(LongSupplier clock, Round round, int rounds, Computation between);

    /** Reads the clock once a round, and keeps the differences. */
    void timeEach(LongSupplier clock, Round round, long[] nanos, int rounds);

    /** Starts each round at the start of its window, and keeps the time from there to its end. */
    void timeInWindows(
            LongSupplier clock, Round round, @Nullable Computation between, Windows windows, long[] nanos, int rounds);
}
