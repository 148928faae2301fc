package org.latencysuite.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RankGridTest {
    @ParameterizedTest
    @CsvSource({
        "2,3,'[2, 1, 1]'",
        "12,2,'[4, 3]'",
        "12,3,'[3, 2, 2]'",
        "7,2,'[7, 1]'",
        "1024,3,'[16, 8, 8]'",
        "72,2,'[9, 8]'"
    })
    void axesAreAsEqualAsTheyCanBe(int ranks, int dimensions, String extents) {
        assertThat(RankGrid.of(ranks, dimensions).extents()).hasToString(extents);
    }

    @Test
    void theLastAxisVariesFastestAndEachWrapsAround() {
        RankGrid grid = RankGrid.of(12, 2);
        assertThat(List.of(
                        grid.neighbour(0, 1, 1),
                        grid.neighbour(0, 1, -1),
                        grid.neighbour(0, 0, 1),
                        grid.neighbour(0, 0, -1)))
                .containsExactly(1, 2, 3, 9);
    }
}
