package org.latencysuite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.latencysuite.launch.LauncherChannel;

/**
 * Carries the command's arguments through a launcher. Launchers take {@code :} for the start of another program, look
 * for their own options among the program's, drop empty words, or hand them to a remote shell.
 */
final class RankArguments {
    /** The last argument of a process that a rank has spawned. */
    static final String SPAWNED = "--spawned";

    private static final String MARK = "%";

    /** Starts the word with the {@link ParsedOptions}. Encoding leaves no {@code =} in an argument. */
    private static final String PARSED = "%=";

    private RankArguments() {}

    /** Returns the words for the ranks of a command whose arguments have been parsed. */
    static List<String> encode(List<String> arguments, Object command) {
        List<String> words = encode(arguments);
        words.add(PARSED.concat(escape(ParsedOptions.of(command))));
        return words;
    }

    /** Returns the parsed options, unless arguments were added after them, as for a second program. */
    static Optional<String> parsedOptions(List<String> words) {
        return LauncherChannel.isOpen() && !words.isEmpty() && words.getLast().startsWith(PARSED)
                ? Optional.of(URLDecoder.decode(words.getLast().substring(PARSED.length()), UTF_8))
                : Optional.empty();
    }

    static List<String> encode(List<String> arguments) {
        List<String> words = new ArrayList<>();
        for (String argument : arguments) {
            words.add(MARK.concat(escape(argument)));
        }
        return words;
    }

    /** Restores the arguments of a process that the command started, and leaves those that a user typed. */
    static List<String> decode(List<String> words) {
        if (words.isEmpty()
                || !words.getFirst().startsWith(MARK)
                || !(LauncherChannel.isOpen() || words.getLast().equals(SPAWNED))) {
            return words;
        }
        List<String> arguments = new ArrayList<>();
        for (String word : words) {
            if (!word.startsWith(PARSED)) {
                arguments.add(word.startsWith(MARK) ? URLDecoder.decode(word.substring(1), UTF_8) : word);
            }
        }
        return arguments;
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("*", "%2A");
    }
}
