package org.latencysuite.internal.sampling;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.LongSupplier;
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

    long time(LongSupplier clock, Round round, int rounds);

    /** Computes between the halves of each round. */
    long time(LongSupplier clock, Round round, int rounds, Computation between);

    /** Reads the clock once a round, and keeps the differences. */
    void timeEach(LongSupplier clock, Round round, long[] nanos, int rounds);
}
