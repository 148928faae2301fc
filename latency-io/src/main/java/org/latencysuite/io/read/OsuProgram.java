package org.latencysuite.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.latencysuite.result.Pattern;

/**
 * What one of OSU's programs measures, by our names.
 *
 * @param concurrency what else is at work beside one pair, if its title says
 */
record OsuProgram(String primitive, Pattern pattern, String concurrency) {
    /** The words of a title that say nothing about the operation. */
    private static final String FILLER =
            "\\(version .*|\\b(osu|omb|python|java|mpi(-\\w+)?|test|latency|personalized exchange|v\\d[\\w.-]*)\\b|#";

    private static final String COLLECTIVE =
            "barrier|bcast|(all)?reduce|reduce_scatter(_block)?|scatterv?|(neighbor_)?(allgatherv?|alltoall[vw]?)|gatherv?";
    private static final String ONE_SIDED = "mpi_(put|get|accumulate|get_accumulate|fetch_and_op|compare_and_swap)";

    /** Takes its lines in lower case. Returns nothing for a program that isn't known, such as OpenSHMEM's or NCCL's. */
    static Optional<OsuProgram> of(String title, String synchronisation, String windowCreation) {
        List<String> words = new ArrayList<>(List.of(title.replace("one sided", "")
                .replaceAll("bi-?(directional )?(bandwidth|bw)", "both_ways bandwidth")
                .replaceAll("multi[-_ ]lat(ency)?\\b", "multi")
                .replace("multiple bandwidth / message rate", "bandwidth")
                .replace("with passive synchronization", "passive")
                .replace("broadcast", "bcast")
                .replace("all-to-all", "alltoall")
                .replace("neighborhood ", "neighbor_")
                .replaceAll(FILLER, "")
                .strip()
                .split("\\s+", -1)));
        boolean duplex = words.remove("both_ways");
        boolean bandwidth = words.remove("bandwidth") || words.remove("bw");
        boolean persistent = words.remove("persistent");
        boolean nonBlocking = words.remove("non-blocking");
        // Before version 4 only the title says how the epochs are made.
        String epoch = epochOf(words.remove("passive") ? "lock" : synchronisation);
        String operation = String.join(" ", words);
        Pattern stream = duplex ? Pattern.STREAM_DUPLEX : Pattern.STREAM;
        String streaming = duplex ? "stream_duplex" : "stream";
        if (operation.matches(COLLECTIVE) && !bandwidth) {
            return Optional.of(new OsuProgram(
                    (nonBlocking ? "i" : "") + operation + (persistent ? "_persistent" : ""), Pattern.COLLECTIVE, ""));
        }
        if (operation.matches(ONE_SIDED)) {
            String call = operation.substring("mpi_".length());
            boolean atomic = !call.equals("put") && !call.equals("get");
            String name = (atomic && epoch.equals("flush") ? call : call + "_" + epoch) + windowOf(windowCreation);
            boolean active = epoch.equals("winfence") || epoch.equals("startpost");
            return Optional.of(
                    bandwidth
                            ? new OsuProgram(name + " " + streaming, stream, "")
                            : new OsuProgram(name, active ? Pattern.PING_PONG : Pattern.ONE_WAY, ""));
        }
        if (operation.matches("|multi(-threaded|-process)?") && (bandwidth || title.contains("lat"))) {
            String concurrency = operation.equals("multi") ? "all pairs at once" : operation;
            return Optional.of(
                    bandwidth
                            ? new OsuProgram((persistent ? "persistent " : "") + streaming, stream, concurrency)
                            : new OsuProgram(persistent ? "persistent" : "send_recv", Pattern.PING_PONG, concurrency));
        }
        return Optional.empty();
    }

    /** The datatype of a version that doesn't print it. */
    String usualDatatype() {
        return pattern == Pattern.COLLECTIVE && primitive.contains("reduce") ? "float" : "byte";
    }

    private static String epochOf(String synchronisation) {
        if (synchronisation.isEmpty() || synchronisation.contains("post")) {
            return "startpost";
        }
        return synchronisation.contains("fence")
                ? "winfence"
                : synchronisation.replaceAll(".*mpi_win_|/.*", "").strip();
    }

    private static String windowOf(String creation) {
        return creation.contains("allocate") ? ":allocate" : creation.contains("dynamic") ? ":dynamic" : "";
    }
}
