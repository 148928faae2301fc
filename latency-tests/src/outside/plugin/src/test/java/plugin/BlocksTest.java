package plugin;

import org.junit.jupiter.api.DynamicTest;
import org.latencysuite.testkit.Ranks;
import java.util.stream.Stream;
import org.junit.jupiter.api.TestFactory;

class BlocksTest {
    @TestFactory
    Stream<DynamicTest> primitive() {
        return Ranks.of(2).checkPrimitive(Blocks.Drop.class);
    }

    @TestFactory
    Stream<DynamicTest> datatypeAndSink() {
        return Stream.concat(Ranks.of(2).checkDatatype(Blocks.Particle.class), Ranks.of(2).checkSink(Blocks.Tally.class));
    }
}
