package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Persistent requests, on an MPI that promises no more than the standard does. */
@Tag("slow")
final class PersistentIT {
    @ParameterizedTest
    @CsvSource({"ffm,4", "ompi-java,4", "ffm,32770"})
    void segmentsArriveInTheirPlacesInWhateverOrderTheyAreStarted(String binding, int segments, @TempDir Path folder)
            throws Exception {
        Shell.assumeBinding(binding);
        Shell shell = new Shell(folder);
        Shell.Done done = shell.latency(
                "run --primitive persistent --samples=2 --rounds=1 --warm-up=0.001 --binding=" + binding
                        + " --segments=" + segments + " --sizes=" + 8 * segments,
                "--mpirun-arg=-x",
                "--mpirun-arg=LD_PRELOAD=" + shell.compile("reorder"));
        assertThat(done.succeeded().rows()).hasSize(1);
        assertThat(done.out()).contains("reorder.so");
    }
}
