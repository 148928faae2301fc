package org.latencysuite.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.latencysuite.testing.PingPong;

/** A method that is added to the SPI and not to its decorator would silently fall back to its default. */
final class DecoratorTest {
    private static void assertPassesOnAll(Class<?> kind, Class<?> decorator) throws NoSuchMethodException {
        for (java.lang.reflect.Method method : kind.getMethods()) {
            // The label is made of the name and the arguments.
            if (!method.getName().equals("label")) {
                assertThat(decorator
                                .getMethod(method.getName(), method.getParameterTypes())
                                .getDeclaringClass())
                        .as(method.getName())
                        .isEqualTo(decorator);
            }
        }
    }

    @Test
    void everyCapabilityIsPassedOn() throws NoSuchMethodException {
        PrimitiveDecorator decorator = new PrimitiveDecorator(PingPong.plain()) {
            @Override
            protected Round decorate(Round round, Message message, Channel channel) {
                return round;
            }
        };
        assertPassesOnAll(TransferPrimitive.class, PrimitiveDecorator.class);
        assertPassesOnAll(Transfer.class, decorator.open(null).getClass());
        assertPassesOnAll(Round.class, RoundDecorator.class);
    }
}
