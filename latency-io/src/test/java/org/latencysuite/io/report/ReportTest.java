package org.latencysuite.io.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.io.Samples;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;

class ReportTest {
    @Test
    void aReportReplacesAnEarlierOneButNoOtherFile(@TempDir Path folder) throws IOException {
        Path results = Files.writeString(folder.resolve("a.csv"), Samples.text("csv"));
        List<Curve> curves = ResultFiles.read(results);
        Report.write(curves, folder.resolve("a.html"));
        Report.write(curves, folder.resolve("a.html"));
        Report.write(curves, folder.resolve("a.gp"));
        assertThatThrownBy(() -> Report.write(curves, results)).hasMessageContaining("not a .csv file");
        Path page = Files.writeString(folder.resolve("mine.html"), "<p>mine");
        assertThatThrownBy(() -> Report.write(curves, page)).hasMessageContaining("not a report");
        assertThat(page).hasContent("<p>mine");
        assertThat(results).hasContent(Samples.text("csv"));
        assertThat(ResultFiles.read(folder))
                .as("reports beside results are passed over")
                .isEqualTo(curves);
    }
}
