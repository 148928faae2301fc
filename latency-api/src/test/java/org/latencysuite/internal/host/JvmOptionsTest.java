package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JvmOptionsTest {
    private static String recorded(String options) {
        return JvmOptions.inWords(List.of(options.split(" ", -1)));
    }

    @Test
    void foldersPlumbingAndSecretsStayOut() {
        assertThat(recorded("-XX:AOTCache=rank.aot -XX:SharedArchiveFile=/a -XX:ErrorFile=job7.log -Dlatency.launch=3"
                        + " -Ddb.password=x -Djava.library.path=/b --module-path=/c -Xlog:gc:/d -XX:+UseSerialGC"
                        + " -javaagent:/e/agent.jar=token=x/y -XX:StartFlightRecording=filename=/f"))
                .isEqualTo("-XX:StartFlightRecording -XX:+UseSerialGC -javaagent:agent.jar");
    }

    @Test
    void theLaterOfTwoHoldsAndTheOrderOfOthersDoesNotMatter() {
        assertThat(
                        recorded(
                                "-Xmn8m -XX:+UseSystemMemoryBarrier -XX:TieredStopAtLevel=1 -XX:-UseSystemMemoryBarrier -Xmn1g -Xint"))
                .isEqualTo("-XX:TieredStopAtLevel=1 -XX:-UseSystemMemoryBarrier -Xint -Xmn1g");
    }

    @Test
    void upperLimitsOnMemoryStayOut() {
        assertThat(recorded("-Xmx1g -XX:ErgoHeapSizeLimit=1000000k -XX:CompressedClassSpaceSize=64m"
                        + " -XX:MaxRAMPercentage=50 -Xms24m"))
                .isEqualTo("-Xms24m");
    }

    @Test
    void compileCommandsAreToldApartInOneWord() {
        assertThat(recorded("-XX:CompileCommand=quiet -XX:CompileCommand=exclude,a::b"))
                .matches("\\S{1,40}")
                .isNotEqualTo(recorded("-XX:CompileCommand=quiet -XX:CompileCommand=exclude,a::c"));
    }
}
