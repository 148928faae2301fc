package org.latencysuite.io.compare;

/** Writes a comparison for people or for a CI system. Names and conditions stay text in each. */
@FunctionalInterface
public interface ComparisonFormat {
    /** Tables with {@code #} comments, ending in the sentences and the verdict. */
    ComparisonFormat TEXT = TextComparison::write;

    /** One JSON object. */
    ComparisonFormat JSON = JsonComparison::write;

    /** The verdict and then the tables, for a pull request or a job's summary. */
    ComparisonFormat MARKDOWN = MarkdownComparison::write;

    /** JUnit's XML: a test for each size, which fails if it is slower, and an error for each problem. */
    ComparisonFormat JUNIT = JunitComparison::write;

    /** Returns whole lines. */
    String write(Comparison comparison);
}
