package org.latencysuite.io.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What launchers, loggers, terminals and mail programs add to a program's lines. */
final class Decoration {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]*+[A-Za-z]");

    private static final String TIME = "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d++)?";
    private static final String DATE = "\\d{4}[-/]\\d\\d[-/]\\d\\d[T ]|(?:[A-Z][a-z]{2} ){1,2} ?\\d\\d? ";
    private static final String STAMP =
            "(?:" + DATE + ")?" + TIME + "(?:Z| ?[-+]\\d\\d:?\\d\\d| [A-Z]{3,4} \\d{4}| (?:19|20)\\d\\d(?=[]:]))?";

    private static final Pattern PREFIX = Pattern.compile(String.join(
            "|",
            // Open MPI's --tag-output and --timestamp-output.
            "[^{#\"]{0,120}?<std(?:out|err)>: ?",
            " *+>+ ?",
            "\\[" + STAMP + "]:? ?",
            STAMP + ":?(?: |$)",
            "\\[ *+\\d++\\.\\d++] ",
            // srun --label and mpiexec -l.
            " *+\\d++:(?: |$)",
            "\\[\\d++](?: |$)"));

    /** More than any chain of replies has. */
    private static final int DEEPEST = 32;

    private Decoration() {}

    static String strip(String line) {
        String rest = line.indexOf('\u001b') < 0 ? line : COLOUR.matcher(line).replaceAll("");
        for (int i = 0; i < DEEPEST; i++) {
            Matcher prefix = PREFIX.matcher(rest);
            if (!prefix.lookingAt()) {
                break;
            }
            rest = rest.substring(prefix.end());
        }
        return rest;
    }
}
