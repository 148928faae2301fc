package org.latencysuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
    @ParameterizedTest
    @CsvSource({"1,true", "true,true", "TRUE,true", "0,false", "false,false"})
    void flagsTakeDigitsAndWords(String value, boolean meaning) {
        assertThat(Hints.flag(Hints.VERIFY, value)).isEqualTo(meaning);
    }

    @Test
    void anyOtherValueIsAnError() {
        assertThatThrownBy(() -> Hints.flag(Hints.VERIFY, "yes please")).hasMessageContaining("0, 1, true or false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lat_info_numsegs", "LAT_INFO_TEST", "lat-info-overlap"})
    void aMisspeltKeyOfOursIsAnErrorThatListsTheKnownOnes(String key) {
        assertThatThrownBy(() -> Hints.forMpi(Map.of(), key, "1")).hasMessageContainingAll(key, "lat_info_numseg,");
    }

    @Test
    void otherKeysGoOnToMpi() {
        assertThat(Hints.forMpi(Map.of("a", "1"), "no_locks", "true")).isEqualTo(Map.of("a", "1", "no_locks", "true"));
    }
}
