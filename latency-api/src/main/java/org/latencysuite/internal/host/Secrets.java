package org.latencysuite.internal.host;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Launchers put job keys and contact addresses among the settings, and result files get shared. */
final class Secrets {
    private static final List<String> IN_NAMES = List.of(
            "TOKEN",
            "SECRET",
            "PASSW",
            "AUTH",
            "CRED",
            "COOKIE",
            "UUID",
            "JOB",
            "_URI",
            "_VNI",
            "HOSTNAME",
            "HOSTLIST",
            "PORT_NAME",
            "PRECONDITION",
            "SESSION");

    /** InfiniBand's words, which only look like those of secrets: flow control, and memory and partition keys. */
    private static final List<String> HARMLESS_IN_NAMES = List.of("CREDIT", "_RKEY", "_LKEY", "_MKEY", "_PKEY");

    /** A URI, an address that isn't a subnet, a host with its port (but not UCX's intra:8192), or a long hex number. */
    private static final Pattern CONTACT_OR_KEY = Pattern.compile(
            "://|(\\d+\\.){3}\\d+(?![/\\d])|\\b(?!intra:|inter:)\\p{Alpha}[\\w.-]*:\\d{4,5}\\b|\\p{XDigit}{16}");

    /** The largest numbers stand for "no limit". */
    private static final List<String> LIMITS = List.of(Long.toString(Long.MAX_VALUE), Long.toUnsignedString(-1));

    private Secrets() {}

    static boolean mayBeOne(String name, String value) {
        String words = name.toUpperCase(Locale.ROOT);
        for (String harmless : HARMLESS_IN_NAMES) {
            words = words.replace(harmless, "_");
        }
        for (String word : IN_NAMES) {
            if (words.contains(word)) {
                return true;
            }
        }
        return words.endsWith("_ADDR")
                || (words.contains("KEY") && !isAboutKeys(words, value))
                || (!LIMITS.contains(value) && CONTACT_OR_KEY.matcher(value).find());
    }

    /** Tells a switch or a size, such as {@code MR_KEY_SIZE=8}, from a key. */
    private static boolean isAboutKeys(String name, String value) {
        return (!name.endsWith("KEY") || name.contains("_ENABLE_"))
                && value.matches("(?i)-?\\d{1,5}[kmg]?|y|n|yes|no|on|off|true|false|auto");
    }
}
