package org.latencysuite.io.compare;

import java.util.List;
import java.util.stream.Stream;
import org.latencysuite.io.layout.SizeWords;

/** A comparison in GitHub's and GitLab's Markdown. */
final class MarkdownComparison {
    private MarkdownComparison() {}

    static String write(Comparison comparison) {
        StringBuilder text =
                new StringBuilder("## Verdict: " + comparison.verdict().inWords() + "\n");
        Stream.of(comparison.inWords(), comparison.problems(), comparison.notes())
                .forEach(list -> list(text, list));
        for (Comparison.Table table : comparison.tables()) {
            text.append("\n### ")
                    .append(plain(table.name() + ": " + table.candidate() + " against " + table.baseline()));
            text.append("\n\nFrom ").append(plain(Words.basis(table))).append(".\n");
            list(text, table.differences());
            text.append('\n');
            row(
                    text,
                    List.of(
                            "Size",
                            plain(table.baseline()) + " (µs)",
                            plain(table.candidate()) + " (µs)",
                            "Ratio",
                            "From",
                            "To",
                            "Verdict"));
            text.append("|--:|--:|--:|--:|--:|--:|---|\n");
            table.lines().forEach(line -> row(text, TextComparison.cells(SizeWords.of(line.bytes()), line)));
        }
        return text.toString();
    }

    private static void list(StringBuilder text, List<String> items) {
        if (!items.isEmpty()) {
            text.append('\n');
            items.forEach(item -> text.append("- ").append(plain(item)).append('\n'));
        }
    }

    private static void row(StringBuilder text, List<String> cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    /** Escapes what could start markup, a mention or a list. An underscore within a word can't. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cntrl}", " ")
                .strip()
                .replaceAll(
                        "[\\\\`*\\[\\]<>|~&#$@!]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[-+]|(?<=^\\d{1,9})[.)]", "\\\\$0");
    }
}
