package org.latencysuite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.latencysuite.machine.Activity;
import org.latencysuite.machine.Finding;

class CheckupTest {
    private static Checkup.Node node(String host, Finding.Verdict verdict, String governor) {
        Finding same = new Finding("turbo", Finding.Verdict.OK, "off", "varies", "switch it off");
        Finding own = new Finding("governor", verdict, governor, "is slow", "set it");
        return new Checkup.Node(host, List.of(own, same), new Activity(0, 0, 0));
    }

    @Test
    void loadIsJudgedForEachHostFromAllItsRanks() {
        Checkup.Node compiling = new Checkup.Node("a", List.of(), new Activity(1, 0.5, 0));
        Checkup.Node disturbed = new Checkup.Node("b", List.of(), new Activity(1, 0, 0));
        assertThat(Checkup.text(List.of(compiling, compiling, disturbed))).contains("idle on a", "1.0 CPUs busy on b");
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
