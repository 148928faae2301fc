package org.latencysuite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.latencysuite.machine.Activity;
import org.latencysuite.machine.Diagnosis;

class CheckupTest {
    private static Checkup.Node node(String host, Diagnosis.Verdict verdict, String governor) {
        Diagnosis same = new Diagnosis("turbo", Diagnosis.Verdict.OK, "off", "varies", "switch it off");
        Diagnosis own = new Diagnosis("governor", verdict, governor, "is slow", "set it");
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
                node("a", Diagnosis.Verdict.OK, "performance"),
                node("b", Diagnosis.Verdict.WARNING, "powersave"),
                node("c", Diagnosis.Verdict.OK, "performance")));
        assertThat(text)
                .contains(
                        "performance on a, c", "powersave on b", "is slow", "set it", "The nodes differ in: governor.")
                .containsOnlyOnce("turbo")
                .doesNotContain("switch it off");
    }
}
