package org.latencysuite.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.machine.Activity;
import org.latencysuite.machine.Diagnosis;

/** Prints the doctor's findings. */
final class Checkup {
    private static final int MOST_NAMES = 6;

    private Checkup() {}

    /** One rank's view of its host. The activity is missing where the system doesn't tell it. */
    record Node(
            String host, List<Diagnosis> findings, @Nullable Activity activity) {}

    static void line(String verdict, String topic, String seen) {
        System.out.print(format(verdict, topic, seen));
    }

    static void print(List<Node> nodes) {
        System.out.print(text(nodes));
    }

    /** Gives each topic once, and where the nodes differ in it, which have what. */
    static String text(List<Node> nodes) {
        Map<String, List<Activity>> activities = new HashMap<>();
        for (Node node : nodes) {
            if (node.activity != null) {
                activities.computeIfAbsent(node.host, _ -> new ArrayList<>()).add(node.activity);
            }
        }
        Map<String, Map<Diagnosis, Set<String>>> topics = new LinkedHashMap<>();
        for (Node node : nodes) {
            List<Diagnosis> findings = new ArrayList<>(node.findings);
            findings.addAll(Activity.judge(activities.getOrDefault(node.host, List.of())));
            for (Diagnosis finding : findings) {
                topics.computeIfAbsent(finding.topic(), _ -> new LinkedHashMap<>())
                        .computeIfAbsent(finding, _ -> new TreeSet<>())
                        .add(node.host);
            }
        }
        StringBuilder text = new StringBuilder(
                "\nTuning of " + names(nodes.stream().map(Node::host).distinct().toList()) + "\n");
        List<String> differing = new ArrayList<>();
        topics.forEach((topic, found) -> {
            found.forEach((finding, hosts) -> text.append(format(
                    finding.verdict() == Diagnosis.Verdict.WARNING
                            ? "WARNING"
                            : finding.verdict().name().toLowerCase(Locale.ROOT),
                    topic,
                    finding.seen() + (found.size() > 1 ? " on " + names(hosts) : ""))));
            found.keySet().stream()
                    .filter(finding -> finding.verdict() == Diagnosis.Verdict.WARNING)
                    .findFirst()
                    .ifPresent(bad -> text.append(format("", "  effect", bad.effect()))
                            .append(format("", "  remedy", bad.remedy())));
            if (found.size() > 1) {
                differing.add(topic);
            }
        });
        return text + (differing.isEmpty() ? "" : "\nThe nodes differ in: " + String.join(", ", differing) + ".\n");
    }

    private static String format(String verdict, String topic, String seen) {
        return String.format("  %-8s %-20s %s\n", verdict, topic, seen);
    }

    private static String names(Collection<String> hosts) {
        return hosts.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
                + (hosts.size() > MOST_NAMES ? " and " + (hosts.size() - MOST_NAMES) + " more" : "");
    }
}
