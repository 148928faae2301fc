package org.latencysuite.io.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final String MPIP = """
            @ mpiP
            @--- MPI Time (seconds) ---
            Task    AppTime    MPITime     MPI%
               0          2          1    50.00
               1        2.5          1    40.00
               *        4.5          2    44.44
            @--- Callsite Time statistics (all, milliseconds): 3 ---
            Name              Site Rank  Count      Max     Mean      Min   App%   MPI%
            Sendrecv             1    0    300        1        1        1  10.00  10.00
            Sendrecv             1    1    300        1        1        1  10.00  10.00
            Sendrecv             1    *    600        1        1        1  10.00  10.00
            Barrier              2    0      7        1        1        1  10.00  10.00
            Barrier              2    1      7        1        1        1  10.00  10.00
            Put                  3    0      5        1        1        1  10.00  10.00
            Put                  3    1      5        1        1        1  10.00  10.00
            @--- Callsite Message Sent statistics (all, sent bytes) ---
            Name              Site Rank   Count       Max      Mean       Min       Sum
            Sendrecv             1    0     300      3000      3000      3000     9e+05
            Sendrecv             1    1     300      3000      3000      3000     9e+05
            Sendrecv             1    *     600      3000      3000      3000   1.8e+06
            @--- End of Report ---
            """;

    @TempDir
    Path folder;

    /** 300 exchanges of 3000 B and 50 all-reduces of 16 B. The histogram counts the messages of both. */
    private Path monitoringOf(int rank) throws IOException {
        long[] histogram = new long[66];
        histogram[5] = 50;
        histogram[12] = 300;
        String counts = Arrays.stream(histogram).mapToObj(Long::toString).collect(Collectors.joining(","));
        String text = "# POINT TO POINT\nE|ME|YOU|900000 bytes|300 msgs sent|" + counts
                + "\nI|ME|YOU|800 bytes|50 msgs sent\n# OSC\n# COLLECTIVES\nC|ME|YOU|800 bytes|50 msgs sent\nD|world|procs: 0,1\nA2A|ME|800 bytes|50 msgs sent\n";
        return Files.writeString(
                folder.resolve("run." + rank + ".prof"),
                text.replace('|', '\t').replace("ME", "" + rank).replace("YOU", "" + (1 - rank)));
    }

    @Test
    void monitoringCountsACollectivesMessagesOnce() throws IOException {
        monitoringOf(1);
        Profile profile = Profile.read(List.of(monitoringOf(0)));
        assertThat(profile.workload().lines())
                .containsExactlyInAnyOrder(
                        new Workload.Line("sendrecv_duplex", 3000, 300, "", 0),
                        new Workload.Line("allreduce", 16, 50, "", 2));
        assertThat(profile.links())
                .containsExactly(new Profile.Link(0, 1, 300, 900_000), new Profile.Link(1, 0, 300, 900_000));
    }

    @Test
    void aMissingRankIsNamed() {
        assertThatThrownBy(() -> Profile.read(List.of(monitoringOf(0)))).hasMessageContaining("ranks 1 are missing");
    }

    @Test
    void mpipCountsOneRankAndSaysWhatItLeavesOut() throws IOException {
        Profile profile = Profile.read(List.of(Files.writeString(folder.resolve("a.mpiP"), MPIP)));
        assertThat(profile.workload().lines())
                .containsExactlyInAnyOrder(
                        new Workload.Line("sendrecv_duplex", 3000, 300, "", 0),
                        new Workload.Line("barrier", 0, 7, "", 2));
        assertThat(profile.workload().wallTime()).contains(Duration.ofMillis(2500));
        assertThat(profile.notes()).last().asString().contains("left out", "put");
    }

    @Test
    void aReportThatIsCutOffIsRefused() {
        assertThatThrownBy(() -> Profile.read(List.of(
                        Files.writeString(folder.resolve("a.mpiP"), MPIP.replace("@--- End of Report ---", "")))))
                .hasMessageContaining("cut off");
    }

    @Test
    void aProfileReplacesOnlyAnEarlierOne() throws IOException {
        Profile profile = Profile.read(List.of(Files.writeString(folder.resolve("a.mpiP"), MPIP)));
        profile.write(folder.resolve("w.csv"));
        profile.write(folder.resolve("w.csv"));
        assertThatThrownBy(() -> profile.write(folder.resolve("a.mpiP"))).hasMessageContaining("left alone");
        assertThat(folder.resolve("a.mpiP")).hasContent(MPIP);
    }
}
