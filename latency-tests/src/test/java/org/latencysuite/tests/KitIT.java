package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.examples.ownprimitive.Acknowledged;
import org.latencysuite.io.Formats;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.testkit.Ranks;

/** The project's own blocks pass the kit, and broken ones don't. */
@Tag("slow")
final class KitIT {
    private static Ranks ranks() {
        return Shell.ranks(2, "ffm");
    }

    private static List<String> failures(Stream<DynamicTest> tests) {
        return tests.map(test -> catchThrowableOfType(AssertionError.class, test.getExecutable()::execute))
                .filter(Objects::nonNull)
                .map(Throwable::getMessage)
                .limit(1)
                .toList();
    }

    /** {@link MatrixIT} has {@code get_accumulate} with gaps, on the MPIs that get it right. */
    @TestFactory
    Stream<DynamicTest> builtInPrimitives() {
        return ranks().checkPrimitives(OnEachBinding.builtIn().stream()
                        .map(primitive -> primitive.window() > 1 ? primitive.name() + ":4" : primitive.name())
                        .toArray(String[]::new))
                .filter(test -> !test.getDisplayName().equals("get_accumulate leaves gaps alone"));
    }

    @TestFactory
    Stream<DynamicTest> builtInDatatypes() {
        return ranks().checkDatatypes(Catalog.all(DatatypeFactory.class).stream()
                .map(DatatypeFactory::label)
                .toArray(String[]::new));
    }

    @TestFactory
    Stream<DynamicTest> builtInSinks(@TempDir Path folder) {
        return ranks().checkSinks(Formats.all().stream()
                .flatMap(format -> Stream.of(
                        "stdout:" + format.name(),
                        "file:" + folder.resolve("a." + format.name()),
                        "mpi_io:" + folder.resolve("b." + format.name())))
                .toArray(String[]::new));
    }

    @TestFactory
    Stream<DynamicTest> communicators() {
        return Shell.ranks(3, "ffm").checkCommunicators("world:2:0", "last_two");
    }

    @TestFactory
    Stream<DynamicTest> acknowledged() {
        return Ranks.of(2).binding("ffm").checkPrimitive(Acknowledged.class);
    }

    @ParameterizedTest
    @CsvSource({
        "DEADLOCK:200000:1,deadlocked",
        "CORRUPT:1:1,wrong data arrived",
        "LEAK:0:0,'a datatype, made at org.latencysuite.tests.Faults$Faulty.open'",
        "THROW:1:1,it broke"
    })
    void aBrokenPrimitiveFailsWithTheRanksMessage(String fault, String message) {
        assertThat(failures(ranks().timeout(Duration.ofSeconds(4))
                        .checkPrimitives("faulty:" + fault)
                        .limit(2)))
                .singleElement()
                .asString()
                .contains(message);
    }
}
