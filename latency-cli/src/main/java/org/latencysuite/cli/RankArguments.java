package org.latencysuite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.launch.LauncherChannel;

/**
 * Carries the command's arguments through a launcher. Launchers take {@code :} for the start of another program, look
 * for their own options among the program's, drop empty words, or hand them to a remote shell.
 */
final class RankArguments {
    /** The last argument of a process that a rank has spawned. */
    static final String SPAWNED = "--spawned";

    private static final String MARK = "%";

    private RankArguments() {}

    static List<String> encode(List<String> arguments) {
        List<String> words = new ArrayList<>();
        for (String argument : arguments) {
            words.add(MARK.concat(URLEncoder.encode(argument, UTF_8).replace("*", "%2A")));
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
            arguments.add(word.startsWith(MARK) ? URLDecoder.decode(word.substring(1), UTF_8) : word);
        }
        return arguments;
    }
}
