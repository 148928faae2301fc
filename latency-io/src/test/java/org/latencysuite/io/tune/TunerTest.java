package org.latencysuite.io.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.latencysuite.BenchmarkException;
import org.latencysuite.io.compare.ModelledMachine;

class TunerTest {
    /** Tunes on a modelled machine, where some variables give a factor on every time. */
    private static Tuning tune(long seed, ToDoubleFunction<Map<String, String>> factor, Knob... knobs)
            throws Exception {
        ModelledMachine machine = new ModelledMachine(seed, 0.03);
        Tuner tuner = Tuner.of(variables -> machine.launch((_, _) -> factor.applyAsDouble(variables)));
        for (Knob knob : knobs) {
            tuner = tuner.vary(knob);
        }
        return tuner.run(_ -> {}, machine::nanos);
    }

    @Test
    void itKeepsOnlyTheSettingsThatMatter() throws Exception {
        Map<String, Double> ofA = Map.of("1", 1.3, "2", 0.8, "3", 0.5);
        Tuning tuning = tune(
                1,
                variables ->
                        ofA.getOrDefault(variables.getOrDefault("A", ""), 1.0) * (variables.containsKey("C") ? 0.7 : 1),
                Knob.parse("A=1,2,3"),
                Knob.parse("B=1,2"),
                new Knob("C", List.of("it's $HOME"), Map.of(), true));
        assertThat(tuning.settings()).isEqualTo(Map.of("A", "3", "C", "it's $HOME"));
        assertThat(tuning.notes()).anyMatch(note -> note.startsWith("C costs memory"));
        assertThat(tuning.shellScript().lines().filter(line -> !line.startsWith("#")))
                .containsExactly("export A='3'", "export C='it'\\''s $HOME'");
    }

    @Test
    void aSettingThatCrashesIsNamedAndDropped() throws Exception {
        Tuning tuning = tune(
                2,
                variables -> {
                    if (variables.containsValue("bad")) {
                        throw new BenchmarkException("It crashed.", false, null);
                    }
                    return variables.isEmpty() ? 1 : 0.5;
                },
                Knob.parse("A=bad,good"));
        assertThat(tuning.settings()).isEqualTo(Map.of("A", "good"));
        assertThat(tuning.inWords()).contains("Dropped A=bad: It crashed.");
    }

    @Test
    void withNothingToGainItKeepsTheDefaults() throws Exception {
        int changes = 0;
        for (int seed = 0; seed < 40; seed++) {
            changes += tune(seed, _ -> 1, Knob.parse("A=1,2,3,4"), Knob.parse("B=1,2,3,4"))
                            .settings()
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(changes).isLessThanOrEqualTo(2);
    }
}
