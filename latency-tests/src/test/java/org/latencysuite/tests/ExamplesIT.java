package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;

/** Each example writes what it says. */
@Tag("slow")
final class ExamplesIT {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "basictoall --np 3|ffm|2|",
                "allbasictypes|ompi-java|3|",
                "alltransfer|ffm|4|",
                "alldertypes|ffm|4|92elements.out twocontint.out twovecint-gap.out twovecint-nogap.out",
                "onesided|ompi-java|4|get.startpost get.winfence put.startpost put.winfence",
                "duplex|ffm|4|get.startpost.duplex get.winfence.duplex put.startpost.duplex put.winfence.duplex",
                "spawn|ompi-java|1|spawn.out",
                "connect|ffm|1|",
                "join|ompi-java|1|join.out",
                "basic-info|ffm|1|",
                "hpl 3 5 1|ffm|1|"
            })
    void itRunsToItsEnd(String line, String binding, int benchmarks, String files, @TempDir Path folder)
            throws Exception {
        Shell.assumeBinding(binding);
        Shell.Done done =
                new Shell(folder).latency(line + " --binding " + binding).succeeded();
        if (files == null) {
            assertThat(done.err()).isEmpty();
            Files.writeString(folder.resolve("stdout"), done.out());
        } else {
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder(files.split(" ", -1));
            assertThat(done.err()).contains(files.split(" ", -1)).hasLineCount(1);
        }
        assertThat(ResultFiles.read(folder)).hasSize(benchmarks).allMatch(Curve::whole);
    }

    @Test
    void haloEndsInATableOfWhatToUse(@TempDir Path folder) throws Exception {
        String out = new Shell(folder)
                .latency("halo --grid 8,10,12 --ghost 2")
                .succeeded()
                .out();
        assertThat(out)
                .containsPattern("\nx +1920 .*pack=.*\ny +1536 .*pack=.*\nz +1280 .*pack=.*\nall +9472 .*pack=.*\n$");
    }

    @Test
    void theTutorialEndsInAPlot(@TempDir Path folder) throws Exception {
        String main = org.latencysuite.examples.ownprimitive.Main.class.getName();
        Shell.Done done = new Shell(folder)
                .run(Shell.JAVA, "-Dlatency.binding=ffm", "-cp", System.getProperty("java.class.path"), main)
                .succeeded();
        assertThat(done.out()).contains("send_recv wins");
        assertThat(folder.resolve("own.html")).content().contains("acknowledged", "send_recv wins");
    }
}
