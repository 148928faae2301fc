package org.latencysuite.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.latencysuite.io.Formats;
import org.latencysuite.io.Samples;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.report.Report;

/** Whatever happens to a file, it gives results or an error that says where. */
class DamagedFilesTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 300);
    private static final List<String> SCRAPS = List.of(
            "",
            "\n",
            " ",
            "\t",
            ",",
            ";",
            "\"",
            "#",
            ":",
            "-1",
            "0",
            "NaN",
            "1e999",
            "99999999999999999999",
            "4000000000",
            "null",
            "[]",
            "{}",
            "true",
            "x",
            "\u0000");
    private static final java.util.regex.Pattern TOKEN =
            java.util.regex.Pattern.compile("\"[\\w -]*\"|[\\w.]+|[^\\w.]");

    static Stream<String> validFiles() {
        return Stream.concat(
                Formats.all().stream().map(format -> Samples.text(format.name())),
                Stream.of(PeerSamples.JOB_LOG, PeerSamples.IMB, PeerSamples.NETPIPE, PeerSamples.C_SUITE));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("validFiles")
    void aMutantGivesResultsOrAnErrorWithItsLine(String valid, @TempDir Path folder) throws IOException {
        Random random = new Random(19);
        Path file = folder.resolve("mutant");
        List<Curve> clean = ResultFiles.read(Files.writeString(file, valid));
        for (int i = 0; i < MUTANTS; i++) {
            String text = mutate(random.nextBoolean() ? valid : mutate(valid, random), random);
            Files.writeString(file, text);
            try {
                List<Curve> curves = ResultFiles.read(file);
                assertThat(curves).flatMap(Curve::points).allMatch(point -> point.microseconds() > 0);
                Comparison comparison = Comparison.of(clean, curves, 5);
                assertThat(comparison.inWords().size() + comparison.problems().size())
                        .isPositive();
                assertThat(Report.html(curves)).isNotEmpty();
            } catch (IOException e) {
                assertThat(e.getMessage())
                        .as(text)
                        .matches("(?s).*mutant(, line \\d+: | has no results).*")
                        .doesNotContain("Exception", "JsonNull", "java.", "For input string");
            } catch (RuntimeException e) {
                throw new AssertionError(text, e);
            }
        }
    }

    private static String mutate(String text, Random random) {
        if (random.nextInt(4) == 0) {
            List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
            int from = random.nextInt(lines.size());
            String line = random.nextBoolean() ? lines.remove(from) : lines.get(from);
            lines.add(random.nextInt(lines.size() + 1), random.nextBoolean() ? line : "");
            return String.join("\n", lines) + "\n";
        }
        List<java.util.regex.MatchResult> tokens = TOKEN.matcher(text).results().toList();
        java.util.regex.MatchResult token = tokens.get(random.nextInt(tokens.size()));
        return text.substring(0, token.start())
                + SCRAPS.get(random.nextInt(SCRAPS.size()))
                + text.substring(token.end());
    }
}
