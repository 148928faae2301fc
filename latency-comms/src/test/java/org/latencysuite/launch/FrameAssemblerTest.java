package org.latencysuite.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameAssemblerTest {
    private static byte[] line(int sender, int number) {
        byte[] line = new Frame(sender, number, true, true, new byte[] {(byte) sender, (byte) number}).toLine();
        return Arrays.copyOf(line, line.length - 1);
    }

    @Test
    void twoFramesCutAtAnyPlacesArriveInTheirSendersOrder() {
        int length = line(1, 0).length;
        for (int cutOfA = 1; cutOfA < length; cutOfA++) {
            for (int cutOfB = 1; cutOfB < length; cutOfB++) {
                FrameAssembler assembler = new FrameAssembler();
                List<String> arrived = new ArrayList<>();
                for (byte[] chunk : List.of(
                        Arrays.copyOf(line(1, 0), cutOfA),
                        Arrays.copyOf(line(2, 0), cutOfB),
                        Arrays.copyOfRange(line(1, 0), cutOfA, length),
                        line(1, 1),
                        Arrays.copyOfRange(line(2, 0), cutOfB, length),
                        line(2, 1))) {
                    for (byte b : chunk) {
                        assembler.add(b).forEach(message -> arrived.add(message[0] + "." + message[1]));
                    }
                }
                assertThat(assembler.lostAny()).as("%d, %d", cutOfA, cutOfB).isFalse();
                assertThat(arrived).hasSize(4).containsSubsequence("1.0", "1.1").containsSubsequence("2.0", "2.1");
            }
        }
    }
}
