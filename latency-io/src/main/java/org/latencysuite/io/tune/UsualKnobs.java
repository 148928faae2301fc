package org.latencysuite.io.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.workload.Costs;

/** The short list of settings for an MPI and a workload. It has only those that bear on a costly line. */
final class UsualKnobs {
    private static final double SMALLEST_SHARE = 0.03;

    /** What Open MPI's header takes of an eager message, with room to spare. */
    private static final int HEADER = 128;

    private static final Map<String, List<String>> OPEN_MPI_ALGORITHMS = Map.of(
            "allreduce", List.of("1", "3", "4", "6"),
            "bcast", List.of("1", "3", "6", "8"),
            "reduce", List.of("1", "3", "5", "7"),
            "allgather", List.of("2", "3", "4"),
            "alltoall", List.of("1", "2", "3"),
            "barrier", List.of("1", "3", "4"));

    private static final Map<String, List<String>> MPICH_ALGORITHMS = Map.of(
            "allreduce", List.of("recursive_doubling", "reduce_scatter_allgather", "ring"),
            "bcast", List.of("binomial", "scatter_recursive_doubling_allgather", "scatter_ring_allgather"),
            "reduce", List.of("binomial", "reduce_scatter_gather"),
            "allgather", List.of("brucks", "ring"),
            "alltoall", List.of("brucks", "pairwise", "scattered"));

    private final List<Costs.Line> lines;
    private final double total;
    private final List<Knob> knobs = new ArrayList<>();

    private UsualKnobs(Costs costs) {
        this.lines = costs.lines();
        this.total = costs.seconds();
    }

    /** {@code facts} are those of a launch with the defaults. */
    static List<Knob> of(Map<String, String> facts, Costs costs) {
        UsualKnobs usual = new UsualKnobs(costs);
        String mpi = Facts.MPI.in(facts);
        String transport = Facts.TRANSPORT.in(facts);
        if (mpi.startsWith("Open MPI")) {
            usual.openMpi(transport, mpi.matches("Open MPI v[1-4]\\..*"));
        } else if (mpi.startsWith("Intel")) {
            usual.algorithms(
                    OPEN_MPI_ALGORITHMS,
                    name -> Knob.of("I_MPI_ADJUST_" + name.toUpperCase(Locale.ROOT), "1", "2", "3", "4"));
        } else if (mpi.matches("(MPICH|MVAPICH).*")) {
            usual.mpich(Facts.HOSTS.in(facts).equals("one"));
        }
        if (transport.toLowerCase(Locale.ROOT).contains("ucx")) {
            usual.addIf(
                    usual.matters(1024, 256 << 10),
                    new Knob("UCX_RNDV_THRESH", List.of("1024", "16384", "262144"), Map.of(), true));
        }
        return usual.knobs;
    }

    private void openMpi(String transport, boolean before5) {
        String shared = "OMPI_MCA_btl_" + (before5 ? "vader" : "sm");
        if (transport.equals("tcp")) {
            eagerLimits("OMPI_MCA_btl_tcp_eager_limit", 64 << 10, 128 << 10);
        } else {
            eagerLimits(shared + "_eager_limit", 4 << 10, 32 << 10);
            addIf(
                    matters(4096 - HEADER, Long.MAX_VALUE),
                    before5
                            ? Knob.of(shared + "_single_copy_mechanism", "none")
                            : Knob.of("OMPI_MCA_smsc", "^cma,knem,xpmem"));
            // A fast box takes messages of up to a quarter of its size.
            addIf(matters(1024 - HEADER, 4096), new Knob(shared + "_fbox_size", List.of("32768"), Map.of(), true));
        }
        algorithms(
                OPEN_MPI_ALGORITHMS,
                name -> new Knob(
                        "OMPI_MCA_coll_tuned_" + name + "_algorithm",
                        OPEN_MPI_ALGORITHMS.getOrDefault(name, List.of()),
                        Map.of("OMPI_MCA_coll_tuned_use_dynamic_rules", "1"),
                        false));
    }

    private void mpich(boolean oneHost) {
        addIf(
                oneHost && matters(4096, 1 << 20),
                new Knob("MPIR_CVAR_CH4_SHM_POSIX_IQUEUE_CELL_SIZE", List.of("32768", "131072"), Map.of(), true));
        addIf(oneHost && matters(4096, Long.MAX_VALUE), Knob.of("MPIR_CVAR_CH4_CMA_ENABLE", "0", "1"));
        algorithms(
                MPICH_ALGORITHMS,
                name -> new Knob(
                        "MPIR_CVAR_" + name.toUpperCase(Locale.ROOT) + "_INTRA_ALGORITHM",
                        MPICH_ALGORITHMS.getOrDefault(name, List.of()),
                        Map.of("MPIR_CVAR_" + name.toUpperCase(Locale.ROOT) + "_DEVICE_COLLECTIVE", "0"),
                        false));
    }

    /** Takes each doubling of the limit that makes a costly line eager. */
    private void eagerLimits(String variable, long usual, long largest) {
        List<String> limits = new ArrayList<>();
        for (long limit = 2 * usual; limit <= largest; limit *= 2) {
            if (matters(limit / 2 - HEADER, limit - HEADER)) {
                limits.add(Long.toString(limit));
            }
        }
        if (!limits.isEmpty()) {
            knobs.add(new Knob(variable, limits, Map.of(), true));
        }
    }

    private void algorithms(Map<String, List<String>> known, Function<String, Knob> knobOf) {
        for (String collective : new TreeSet<>(known.keySet())) {
            addIf(matters(line -> line.name().split("[ :]", -1)[0].equals(collective)), knobOf.apply(collective));
        }
    }

    private boolean matters(long above, long upTo) {
        return matters(line -> line.bytes() > above && line.bytes() <= upTo);
    }

    private boolean matters(Predicate<Costs.Line> affected) {
        return lines.stream().filter(affected).mapToDouble(Costs.Line::seconds).sum() >= SMALLEST_SHARE * total;
    }

    private void addIf(boolean matters, Knob knob) {
        if (matters) {
            knobs.add(knob);
        }
    }
}
