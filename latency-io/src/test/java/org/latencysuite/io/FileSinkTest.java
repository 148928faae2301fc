package org.latencysuite.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.ResultSink;

class FileSinkTest {
    @TempDir
    Path folder;

    private static void write(ResultSink sink, String run) throws IOException {
        Samples.write(sink, Samples.result(run, "", false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void appendingKeepsAFileValid(String format) throws IOException {
        Path file = folder.resolve("results");
        write(Sinks.file(file, Formats.named(format)), "r1-1");
        write(Sinks.file(file, Formats.named(format)), "r2-1");
        assertThat(ResultFiles.read(file)).hasSize(2).allMatch(Curve::whole);
        String text = Files.readString(file);
        switch (format) {
            case "csv" -> assertThat(text).containsOnlyOnce("median_us");
            case "jsonl" -> assertThat(text.lines()).hasSize(8);
            default -> assertThat(text).contains("# ended\n\n\n# latency");
        }
    }

    static Stream<String[]> strangers() {
        return Stream.of(
                new String[] {"my thesis\n", "doesn't hold this program's results"},
                new String[] {Samples.text("jsonl"), "holds jsonl results"},
                new String[] {Samples.text("csv") + "12,0.5", "middle of a line"});
    }

    @ParameterizedTest
    @MethodSource("strangers")
    void anythingElseIsRefusedAndLeftUntouched(String content, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), content);
        assertThatThrownBy(() -> write(Sinks.file(file), "r"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(reason);
        assertThat(file).hasContent(content);
    }

    @Test
    void aRowIsOnDiskAsSoonAsItIsMeasured() throws IOException {
        Path file = folder.resolve("a.csv");
        Result result = Samples.result("r", "", false);
        try (ResultSink.Output output = Sinks.file(file).open(null)) {
            output.begin(result.description());
            output.row(result.rows().getFirst());
            assertThat(ResultFiles.read(file))
                    .singleElement()
                    .matches(curve -> curve.points().size() == 1 && !curve.whole());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void aKillLosesNoRowOfTheCurrentBenchmarkOrOfThoseThatWait(String format) throws IOException {
        Path file = folder.resolve("results");
        Result first = Samples.result("r1-1", "", false);
        Result second = Samples.result("r1-2", "", false);
        try (ResultSink.Output output = Sinks.file(file, Formats.named(format)).open(null)) {
            output.begin(first.description());
            output.row(first.row(1100));
            output.row(first.row(2));
            assertThat(ResultFiles.read(file))
                    .singleElement()
                    .matches(curve -> curve.points().size() == 2);
            output.waiting(List.of(second));
            assertThat(ResultFiles.read(file))
                    .hasSize(2)
                    .allMatch(curve -> curve.points().size() == 2 && !curve.whole());
            output.end(Outcome.ENDED);
        }
        assertThat(file).hasContent(Samples.text(format));
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> Sinks.file(folder.resolve("no/a.csv")).open(null))
                .hasMessageContaining("folder doesn't exist");
    }

    @Test
    void aLabelMayNameAFormatAndAPathWithColons() {
        assertThat(Catalog.find(ResultSink.class, "file:classic:a:b.csv"))
                .isEqualTo(Sinks.file(Path.of("a:b.csv"), Formats.classic()));
    }
}
