package org.latencysuite.io;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** The {@code #} lines before and after a benchmark's rows, in the gnuplot and classic formats. */
final class Comments {
    private static final String REMEDY = "Their times are not MPI's; latency doctor shows what else uses the machine.";

    private final Description description;
    private final Map<Disturbance, List<Long>> disturbed = new EnumMap<>(Disturbance.class);
    private final Map<Flaw, Integer> setAside = new EnumMap<>(Flaw.class);
    private final Map<Flaw, List<Long>> spoilt = new EnumMap<>(Flaw.class);

    Comments(Description description) {
        this.description = description;
    }

    static String title(Format format) {
        return "# latency results, " + format.name() + " format";
    }

    /** Two blank lines are what separates data sets for gnuplot's {@code index}. */
    String before(Format format, boolean follows) {
        StringBuilder text =
                new StringBuilder(follows ? "\n\n" : "").append(title(format)).append('\n');
        Description.Run run = description.run();
        Description.Subject subject = description.subject();
        line(
                text,
                "run",
                run.id() + ", launch " + run.launch() + ", benchmark " + run.benchmark() + " of " + run.benchmarks()
                        + ", " + run.sizes() + (run.sizes() == 1 ? " size" : " sizes") + ", started " + run.started());
        line(text, Facts.PROCESS.name(), run.process());
        line(text, "description", run.text());
        line(text, "primitive", subject.primitive());
        line(
                text,
                "pattern",
                subject.pattern().label() + " (a time is " + subject.pattern().timeMeans() + ")");
        line(text, "datatype", subject.datatype() + " (" + subject.elementBytes() + " B)");
        line(text, "communicator", subject.communicator());
        line(text, "binding", subject.binding());
        line(text, "first", place(description.first()));
        line(text, "second", place(description.second()));
        details(text, description.first().details(), description.second().details());
        StringJoiner settings = new StringJoiner(", ");
        for (Map.Entry<String, String> setting : description.settings().entrySet()) {
            if (isWorthSaying(setting.getKey(), setting.getValue())) {
                settings.add(setting.getKey() + "=" + setting.getValue());
            }
        }
        line(text, "settings", settings.toString());
        for (Map.Entry<String, String> condition : description.conditions().entrySet()) {
            line(text, condition.getKey(), condition.getValue());
        }
        if (description.zeroBytes().isPresent()) {
            Timing zero = description.zeroBytes().get();
            line(
                    text,
                    "zero-byte latency",
                    Decimals.precise(zero.median(), 4) + " us"
                            + (Double.isNaN(zero.intervalPercent())
                                    ? ""
                                    : " +/-" + Decimals.fixed(zero.intervalPercent(), 2) + "%"));
        }
        description.control().ifPresent(control -> line(text, "floor", floor(control)));
        for (String note : description.notes()) {
            line(text, "note", note);
        }
        for (String warning : description.warnings()) {
            line(text, "warning", warning);
        }
        return text.toString();
    }

    void note(Row row) {
        for (Disturbance disturbance : row.disturbances()) {
            disturbed.computeIfAbsent(disturbance, _ -> new ArrayList<>()).add(row.bytes());
        }
        row.quality().setAside().forEach((flaw, count) -> setAside.merge(flaw, count, Integer::sum));
        row.quality()
                .spoilt()
                .ifPresent(flaw ->
                        spoilt.computeIfAbsent(flaw, _ -> new ArrayList<>()).add(row.bytes()));
    }

    String after(Outcome outcome) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Disturbance, List<Long>> sizes : disturbed.entrySet()) {
            line(
                    text,
                    "disturbed",
                    "a JVM " + sizes.getKey().label() + " fell inside a sample, which may raise avg and max, at bytes "
                            + sizes.getValue());
        }
        StringJoiner reasons = new StringJoiner(", ");
        setAside.forEach((flaw, count) -> reasons.add(count + " since " + flaw.inWords()));
        line(text, "samples set aside", reasons.toString());
        spoilt.forEach((flaw, sizes) -> line(
                text,
                "no verdict",
                "the rows at bytes " + sizes + " are spoilt, since " + flaw.inWords() + ". " + REMEDY));
        for (String finding : outcome.findingsInWords()) {
            line(text, "finding", finding);
        }
        if (outcome.status() == Outcome.Status.ENDED) {
            return text.append("# ended\n").toString();
        }
        line(text, outcome.status().label(), outcome.reason());
        return text.toString();
    }

    /** Leaves out what is switched off. */
    private static boolean isWorthSaying(String name, String value) {
        return Facts.named(name)
                .map(fact -> !fact.isUsual(value)
                        || !(value.isEmpty() || fact.usual() instanceof Boolean || fact.equals(Facts.ARRANGEMENT)))
                .orElse(!value.isEmpty());
    }

    private String floor(Control control) {
        double cacheLine = control.cacheLineMicroseconds();
        if (Double.isNaN(cacheLine)) {
            return description.oneHost()
                    ? "unknown, since the ranks could not pass a cache line"
                    : "unknown between hosts, where the control can't see the network's load";
        }
        // Only in a ping-pong does each message wait for the one before.
        double added = description.subject().pattern() == Pattern.PING_PONG
                ? description.zeroBytes().map(zero -> zero.median() - cacheLine).orElse(0.0)
                : 0;
        return "a cache line takes " + Decimals.fixed(cacheLine, 2) + " us between these cores"
                + (added >= 0.005 ? "; MPI adds " + Decimals.fixed(added, 2) : "");
    }

    private static String place(Place place) {
        return "rank " + place.rank() + " on " + place.host() + ", CPUs " + place.cpus();
    }

    /** Says once what the two ranks have in common. */
    private static void details(StringBuilder text, Map<String, String> first, Map<String, String> second) {
        Set<String> keys = new TreeSet<>(first.keySet());
        keys.addAll(second.keySet());
        for (String key : keys) {
            String ofFirst = first.getOrDefault(key, "");
            String ofSecond = second.getOrDefault(key, "");
            if (ofFirst.equals(ofSecond)) {
                line(text, "both " + key, ofFirst);
            } else {
                line(text, "first " + key, ofFirst);
                line(text, "second " + key, ofSecond);
            }
        }
    }

    /** A line break in anyone's text would end the comment, and what follows could be read as a row. */
    private static void line(StringBuilder text, String key, String value) {
        if (!value.isEmpty()) {
            for (char c : ("# " + key + ": " + value).toCharArray()) {
                text.append(Character.isISOControl(c) || c == '\u2028' || c == '\u2029' ? ' ' : c);
            }
            text.append('\n');
        }
    }
}
