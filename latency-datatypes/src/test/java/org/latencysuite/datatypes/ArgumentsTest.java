package org.latencysuite.datatypes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.DatatypeFactory;

class ArgumentsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "hpl_types:4:8:2",
                "vector:double:10:2:-3",
                "subarray:double:256x256x256:256x256x1:0x0x1",
                "indexed:int:1x2:5x0",
                "contiguous:float:3"
            })
    void aLabelLeadsBackToItself(String label) {
        assertThat(Catalog.find(DatatypeFactory.class, label).label()).isEqualTo(label);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hpl_types:4:8|three whole numbers",
                "hpl_types:0:8:2|at least 1",
                "vector:quad:1:1:1|TYPE is byte",
                "vector:int:2:4:3|less than BLOCK",
                "vector:int:2|3 arguments",
                "subarray:int:4x4:4x2:0x3|within the whole",
                "subarray:int:4x4:4:0|one length",
                "int:3|takes no arguments",
                "integer|known ones are: byte, int"
            })
    void badArgumentsAreRefusedWithTheirReason(String label, String reason) {
        assertThatThrownBy(() -> Catalog.find(DatatypeFactory.class, label))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }
}
