package org.latencysuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.plan.World;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Link;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;

final class WaysToRunTest {
    private static final Benchmark ELSEWHERE = PingPong.plain().quick().communicator(new World(1, 0));

    @Test
    void aCommunicatorIsNeverIgnored() {
        InMemoryMpi.run(2, mpi -> {
            assertThatThrownBy(() -> ManyPairs.all(mpi, List.of(ELSEWHERE)))
                    .hasMessageContaining("Leave the communicator");
            assertThatThrownBy(() ->
                            Benchmark.interleave(mpi, List.of(PingPong.plain().quick(), ELSEWHERE)))
                    .hasMessageContaining("first one's communicator");
            try (Link link = Link.between(mpi.world(), 0, 1)) {
                return assertThatThrownBy(() -> ELSEWHERE.run(link)).hasMessageContaining("has its link already");
            }
        });
    }

    @Test
    void aListenerFollowsTheRunThatItIsPassedTo() {
        List<List<Result>> heard = InMemoryMpi.run(2, mpi -> {
            List<Result> finished = new ArrayList<>();
            Benchmark followed = PingPong.plain().quick().progress(new Progress() {
                @Override
                public void finished(Result result) {
                    finished.add(result);
                }
            });
            Benchmark.runAll(mpi, List.of(followed, followed.segments(2)));
            PingPong.plain().quick().run(mpi);
            return finished;
        });
        assertThat(heard).extracting(List::size).containsExactly(2, 0);
    }

    @Test
    void threadsNeedTheirLevel() {
        InMemoryMpi.run(
                2,
                mpi -> assertThatThrownBy(
                                () -> PingPong.plain().quick().threads(2).run(mpi))
                        .hasMessageContaining("ThreadLevel.MULTIPLE"));
    }
}
