package org.latencysuite.io.tune;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.layout.OwnFile;

/**
 * What a {@link Tuner} found.
 *
 * @param settings the variables to set; none if the defaults are to be kept
 * @param confirmation the best candidate against the defaults, if any looked like a gain
 * @param search what was tried
 * @param notes what the settings cost, or why the best candidate isn't recommended
 */
public record Tuning(
        SortedMap<String, String> settings, Optional<Comparison> confirmation, Search search, List<String> notes) {
    private static final String MARK = "# latency tune\n";

    /** Copies the collections. */
    public Tuning {
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
        notes = List.copyOf(notes);
    }

    /**
     * The extent of a search.
     *
     * @param candidates how many values there were to try
     * @param tried for how many there was time
     * @param dropped the settings that crashed, hung, corrupted data or are unknown to the library, each with the cause
     */
    public record Search(int candidates, int tried, Map<Map<String, String>, String> dropped) {
        /** Copies the map. */
        public Search {
            dropped = Collections.unmodifiableMap(new LinkedHashMap<>(dropped));
        }
    }

    static Tuning keepingDefaults(Search search) {
        return new Tuning(new TreeMap<>(), Optional.empty(), search, List.of());
    }

    /** Gives the answer, how sure it is, and what it costs. */
    public List<String> inWords() {
        List<String> words =
                new ArrayList<>(List.of(settings.isEmpty() ? "Keep the defaults." : "Set " + inWords(settings) + "."));
        confirmation.ifPresent(comparison -> words.addAll(comparison.inWords()));
        words.addAll(notes);
        if (search.candidates == 0) {
            words.add("None of the usual settings bears on this workload on this MPI. Name your own to try.");
        } else {
            words.add("It tried " + search.tried + " of " + search.candidates
                    + (search.candidates == 1 ? " value" : " values")
                    + (search.tried < search.candidates
                            ? "; raise the time limit for the rest."
                            : confirmation.isEmpty() ? ", and none gained." : "."));
        }
        search.dropped.forEach((variables, cause) -> words.add("Dropped " + inWords(variables) + ": " + cause));
        return words;
    }

    /** Returns lines for a POSIX shell to source. Without settings they are all comments. */
    public String shellScript() {
        StringBuilder script = new StringBuilder(MARK);
        inWords().forEach(sentence -> script.append(OwnFile.comment(sentence)));
        settings.forEach((name, value) -> script.append("export ")
                .append(name)
                .append("='")
                .append(value.replace("'", "'\\''"))
                .append("'\n"));
        return script.toString();
    }

    /** Fails unless {@link #write} could write there. */
    public static void checkWritable(Path file) throws IOException {
        OwnFile.check(file, MARK);
    }

    /** Writes those lines to a new file, or over an earlier tuning. */
    public void write(Path file) throws IOException {
        checkWritable(file);
        Files.writeString(file, shellScript());
    }

    static String inWords(Map<String, String> variables) {
        return variables.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .collect(Collectors.joining(" "));
    }
}
