package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoticeFilterTest {
    private static final String RULE = "-".repeat(74) + "\n";
    private static final String ECHO = RULE + "Primary job  terminated normally, but 1 process returned\nmore\n" + RULE;
    private static final String CAUSE = RULE + "A requested component was not found: é\n" + RULE;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCausePassesAtOnceAndAnEchoOnlyIfNoRankExplains(boolean unexplained) throws IOException {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        NoticeFilter filter = new NoticeFilter(shown);
        for (byte b : (CAUSE + ECHO + "\r50%").getBytes(UTF_8)) {
            filter.write(b);
        }
        assertThat(shown.toString(UTF_8)).isEqualTo(CAUSE + "\r50%");
        filter.finish(unexplained);
        assertThat(shown.toString(UTF_8)).isEqualTo(CAUSE + "\r50%" + (unexplained ? ECHO : ""));
    }
}
