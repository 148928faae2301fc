package org.latencysuite.internal.codec;

import java.util.Map;
import java.util.regex.Matcher;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Disturbance;

/** Turns what files of version 1 kept in words, in any format, into the facts that took its place. */
public final class Version1 {
    /** The setting that said in words who else was measuring. */
    public static final String COMPANY = "company";

    private static final java.util.regex.Pattern PAIRS =
            java.util.regex.Pattern.compile("(sum of )?(\\d{1,9}) pairs( in step)?");

    private Version1() {}

    /** A run's id began with its process's. */
    public static String processOf(String run) {
        return run.split("-", 2)[0];
    }

    /** Returns the sentence by which a CSV row's warnings told of a disturbance. */
    public static String warningOf(Disturbance disturbance) {
        return "A JVM " + disturbance.label() + " fell inside a sample.";
    }

    /** Replaces {@link #COMPANY}, if these settings have it. */
    public static void migrateSettings(Map<String, String> settings) {
        String company = settings.remove(COMPANY);
        if (company == null || company.isEmpty()) {
            return;
        }
        Matcher pairs = PAIRS.matcher(company);
        if (pairs.matches()) {
            Facts.ARRANGEMENT.put(settings, pairs.group(1) == null ? Arrangement.PAIRS : Arrangement.PAIRS_SUM);
            Facts.PAIRS.put(settings, Integer.parseInt(pairs.group(2)));
            return;
        }
        Facts.ARRANGEMENT.put(
                settings,
                switch (company) {
                    case "interleaved" -> Arrangement.INTERLEAVED;
                    case "all pairs" -> Arrangement.ALL_PAIRS;
                    case "all pairs, again alone" -> Arrangement.ALL_PAIRS_AGAIN;
                    default -> throw new IllegalArgumentException("'" + company + "' is no value of " + COMPANY);
                });
    }
}
