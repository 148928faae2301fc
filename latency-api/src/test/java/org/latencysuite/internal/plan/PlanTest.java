package org.latencysuite.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;

class PlanTest {
    private static final Mpi MPI = InMemoryMpi.alone();
    private static final Plan.Limits LIMITS = new Plan.Limits("a binding", 1L << 40, 64 << 20);

    private static Specification counts(long... counts) {
        Payload payload = new Payload(new Bytes(), Optional.empty(), _ -> counts, Packing.BuiltIn.NONE);
        return new Specification(
                new Operation.OfPair(PingPong.plain()), payload, new World(), List.of(), Map.of(), Settings.USUAL);
    }

    private static Layout layout(Datatype datatype) {
        return new Layout(datatype, datatype.shape(), 1);
    }

    private static Plan plan(Specification specification, Datatype sent, Datatype received) {
        return Plan.of(specification, layout(sent), layout(received), layout(MPI.datatype(Basic.BYTE)), LIMITS);
    }

    private static Plan plan(Specification specification) {
        return plan(specification, MPI.datatype(Basic.INT), MPI.datatype(Basic.INT));
    }

    @Test
    void sizesThatCantBeSplitAreLeftOutAndNoted() {
        Plan plan = plan(counts(0, 1, 2, 3).with(Facts.SEGMENTS, 3));
        assertThat(plan.counts()).containsExactly(0L, 3L);
        assertThat(plan.notes()).singleElement().asString().contains("2 of those asked for");
        assertThatThrownBy(() -> plan(counts(1).with(Facts.SEGMENTS, 3)))
                .hasMessageContaining("no size has the 3 elements");
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> plan(counts(1L << 31))).hasMessageContaining("limit of 2147483647");
        assertThat(plan(counts(1L << 31).with(Facts.SEGMENTS, 2)).counts()).hasSize(1);
        assertThatThrownBy(() -> plan(counts(Long.MAX_VALUE))).hasMessageContaining("2^63");
        Datatype sparse = MPI.datatype(Basic.INT).resized(0, 1L << 39);
        assertThatThrownBy(() -> plan(counts(4), sparse, sparse)).hasMessageContaining("a binding can address");
    }

    @Test
    void typesThatOverlapOrDifferAreRefused() {
        Datatype overlapping = MPI.datatype(Basic.INT).resized(0, 2);
        assertThatThrownBy(() -> plan(counts(2), overlapping, overlapping)).hasMessageContaining("overlap");
        assertThatThrownBy(() -> plan(counts(1), MPI.datatype(Basic.INT), MPI.datatype(Basic.FLOAT)))
                .hasMessageContaining("signature");
    }

    @Test
    void combinationsThatShowNothingAreUnsupported() {
        Specification rotating = counts(1).with(Facts.BUFFERS, BufferPolicy.ROTATING);
        assertThat(plan(rotating).whyUnsupported()).isEmpty();
        assertThat(plan(rotating).arrayBytes()).isEqualTo(64 << 20);
        assertThat(plan(rotating.with(Facts.VERIFY, true)).whyUnsupported())
                .get()
                .asString()
                .contains("into the cache");
    }

    @Test
    void ranksAgreeOnEverySettingThatResultsState() {
        assertThat(plan(counts(1)).toAgreeOn("ffm").keySet())
                .containsAll(Facts.all().stream()
                        .filter(fact -> fact.origin() == Fact.Origin.SETTING)
                        .map(Fact::name)
                        .toList());
    }

    @Test
    void settingsDontChange() {
        Specification usual = counts(1);
        assertThat(usual.with(Facts.SEGMENTS, 3).get(Facts.SEGMENTS)).isEqualTo(3);
        assertThat(usual.get(Facts.SEGMENTS)).isEqualTo(1);
    }
}
