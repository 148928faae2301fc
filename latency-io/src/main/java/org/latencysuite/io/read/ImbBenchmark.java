package org.latencysuite.io.read;

import java.util.Locale;
import java.util.Optional;
import org.latencysuite.result.Pattern;

/** What one of Intel's benchmarks measures, by our names. */
record ImbBenchmark(String primitive, Pattern pattern) {
    private static final String COLLECTIVE =
            "i?(barrier|bcast|(all)?reduce|reduce_scatter(_block)?|scatterv?|(all)?gatherv?|alltoallv?)(_pure)?";

    /** One-sided benchmarks in which every rank takes part. We have none like them. */
    private static final String OF_ALL_RANKS =
            "Window|Accumulate|(One|All)_(put|get)_all|(Put|Get)_all_local|Exchange_(put|get)";

    /**
     * Returns nothing for one that isn't known.
     *
     * @param fences whether it is of IMB-EXT, which ends its epochs with a fence where IMB-RMA flushes
     * @param aggregate whether many operations share an epoch
     */
    static Optional<ImbBenchmark> of(String name, boolean fences, boolean aggregate) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.matches("(uni|bi)dir_(put|get)")) {
            return oneSided(
                    lower.replaceFirst(".*_", "") + (fences ? "_winfence" : "_flush"),
                    lower.startsWith("bi"),
                    aggregate);
        } else if (lower.matches("(put|get)_local")) {
            return oneSided(lower.replace("_", "_flush_"), false, aggregate);
        } else if (!fences && lower.matches("(get_)?accumulate|fetch_and_op|compare_and_swap")) {
            return oneSided(lower, false, aggregate);
        } else if (name.matches(OF_ALL_RANKS)) {
            return known(name + (aggregate ? " aggregate" : ""), Pattern.COLLECTIVE);
        } else if (lower.matches(COLLECTIVE)) {
            return known(lower.replace("_pure", ""), Pattern.COLLECTIVE);
        }
        return switch (name) {
            case "PingPong" -> known("send_recv", Pattern.PING_PONG);
            case "PingPongAnySource", "PingPongSpecificSource" -> known(name, Pattern.PING_PONG);
            case "PingPing", "PingPingAnySource", "PingPingSpecificSource" -> known(name, Pattern.DUPLEX);
            case "Sendrecv" -> known("sendrecv_duplex", Pattern.DUPLEX);
            case "Exchange" -> known("ring", Pattern.COLLECTIVE);
            case "Uniband" -> known("stream", Pattern.STREAM);
            case "Biband" -> known("stream_duplex", Pattern.STREAM_DUPLEX);
            default -> Optional.empty();
        };
    }

    boolean reduces() {
        return primitive.matches("(?i).*(reduce|accumulate|fetch_and_op).*");
    }

    private static Optional<ImbBenchmark> oneSided(String name, boolean duplex, boolean aggregate) {
        if (aggregate) {
            return duplex
                    ? known(name + " stream_duplex", Pattern.STREAM_DUPLEX)
                    : known(name + " stream", Pattern.STREAM);
        }
        return duplex ? known(name + "_duplex", Pattern.DUPLEX) : known(name, Pattern.ONE_WAY);
    }

    private static Optional<ImbBenchmark> known(String primitive, Pattern pattern) {
        return Optional.of(new ImbBenchmark(primitive, pattern));
    }
}
