package org.latencysuite.io.compare;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.latencysuite.io.layout.SizeWords;

/** A comparison as JUnit's XML report. It has a failure or an error exactly when the verdict is no pass. */
final class JunitComparison {
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);

    /** {@code ending} is the element that says how it ended, or empty for a pass. */
    private record Case(String group, String name, String ending, String message) {}

    private JunitComparison() throws XMLStreamException {}

    static String write(Comparison comparison) {
        List<Case> cases = new ArrayList<>();
        for (Comparison.Table table : comparison.tables()) {
            // A CI system follows a test by its name, so that of the commonest state has no reading in it.
            String group = table.name() + ": " + table.candidate() + " against " + table.baseline()
                    + (table.commonest() ? "" : ", " + Words.basis(table));
            for (Comparison.Line line : table.lines()) {
                String ending = switch (line.verdict()) {
                    case SLOWER -> "failure";
                    case CANNOT_TELL -> "skipped";
                    case SAME, FASTER, NO_SLOWER -> "";
                };
                cases.add(new Case(
                        group,
                        SizeWords.of(line.bytes()),
                        ending,
                        line.verdict().inWords() + ": "
                                + Words.times(line.timesOfB()) + " us against " + Words.times(line.timesOfA())
                                + ", a ratio of "
                                + Words.ratio(line.ratio()) + " (" + Words.ratio(line.low()) + " to "
                                + Words.ratio(line.high()) + ")"));
            }
        }
        for (int i = 0; i < comparison.problems().size(); i++) {
            cases.add(new Case(
                    "comparison",
                    "problem " + (i + 1),
                    "error",
                    comparison.problems().get(i)));
        }
        try {
            return new JunitComparison()
                    .suite(
                            cases,
                            Stream.concat(comparison.inWords().stream(), comparison.notes().stream())
                                    .toList());
        } catch (XMLStreamException e) {
            throw new IllegalStateException("A string can't fail to be written", e);
        }
    }

    private String suite(List<Case> cases, List<String> sentences) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuite", "\n");
        xml.writeAttribute("name", "latency");
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        for (List<String> count :
                List.of(List.of("failures", "failure"), List.of("errors", "error"), List.of("skipped", "skipped"))) {
            xml.writeAttribute(
                    count.getFirst(),
                    Long.toString(cases.stream()
                            .filter(one -> one.ending.equals(count.getLast()))
                            .count()));
        }
        for (Case one : cases) {
            open("testcase", "\n  ");
            xml.writeAttribute("classname", legal(one.group));
            xml.writeAttribute("name", one.name);
            open(one.ending.isEmpty() ? "system-out" : one.ending, "");
            if (!one.ending.isEmpty()) {
                xml.writeAttribute("message", legal(one.message));
            }
            xml.writeCharacters(legal(one.message));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        open("system-out", "\n  ");
        xml.writeCharacters(sentences.stream().map(JunitComparison::legal).collect(Collectors.joining("\n")));
        xml.writeEndDocument();
        xml.close();
        return text + "\n";
    }

    private void open(String element, String indent) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
    }

    /** XML has no way to write these. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cntrl}\\x{FFFE}\\x{FFFF}]", " ");
    }
}
