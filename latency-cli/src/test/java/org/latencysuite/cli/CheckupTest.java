package org.latencysuite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.latencysuite.machine.Finding;

class CheckupTest {
    private static Checkup.Node node(String host, Finding.Verdict verdict, String governor) {
        Finding same = new Finding("turbo", Finding.Verdict.OK, "off", "varies", "switch it off");
        return Checkup.Node.fromText(
                new Checkup.Node(host, List.of(new Finding("governor", verdict, governor, "is slow", "set it"), same))
                        .toText());
    }

    @Test
    void itShowsWhereNodesDiffer() {
        String text = Checkup.text(List.of(
                node("a", Finding.Verdict.OK, "performance"),
                node("b", Finding.Verdict.WARNING, "powersave"),
                node("c", Finding.Verdict.OK, "performance")));
        assertThat(text)
                .contains(
                        "performance on a, c", "powersave on b", "is slow", "set it", "The nodes differ in: governor.")
                .containsOnlyOnce("turbo")
                .doesNotContain("switch it off");
    }
}
