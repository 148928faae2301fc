package org.latencysuite.internal.facts;

import static org.latencysuite.internal.facts.Fact.Origin.CONDITION;
import static org.latencysuite.internal.facts.Fact.Origin.IDENTITY;
import static org.latencysuite.internal.facts.Fact.Origin.LOCAL_SETTING;
import static org.latencysuite.internal.facts.Fact.Origin.RANK;
import static org.latencysuite.internal.facts.Fact.Origin.READER;
import static org.latencysuite.internal.facts.Fact.Origin.SETTING;
import static org.latencysuite.internal.facts.Fact.Role.INCIDENTAL;
import static org.latencysuite.internal.facts.Fact.Role.MEANS;
import static org.latencysuite.internal.facts.Fact.Role.REMARK;
import static org.latencysuite.internal.facts.Fact.Role.SUBJECT;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/** Every setting and condition. To add one, declare it here; nothing else lists them. */
public final class Facts {
    /** What comes before the name of a rank's fact where the second rank's differs from the first's. */
    public static final String OF_SECOND = "second ";

    private static final Map<String, Fact<?>> ALL = new LinkedHashMap<>();

    public static final Fact<String> PRIMITIVE = declare("primitive", "", IDENTITY, SUBJECT);
    public static final Fact<String> DATATYPE = declare("datatype", "", IDENTITY, SUBJECT);
    public static final Fact<String> COMMUNICATOR = declare("communicator", "world", IDENTITY, SUBJECT);

    public static final Fact<Integer> SEGMENTS = declare("segments", 1, SETTING, SUBJECT);
    public static final Fact<Integer> WINDOW = declare("window", 1, SETTING, SUBJECT);
    public static final Fact<Boolean> VERIFY = declare("verify", false, SETTING, SUBJECT);
    public static final Fact<Boolean> OVERLAP = declare("overlap", false, SETTING, SUBJECT);
    public static final Fact<Boolean> ALLOC_MEM = declare("alloc_mem", false, SETTING, SUBJECT);
    public static final Fact<BufferPolicy> BUFFERS = declare("buffers", BufferPolicy.REUSED, SETTING, SUBJECT);
    public static final Fact<String> PACK = declare("pack", "none", SETTING, SUBJECT);
    public static final Fact<Boolean> HEAP = declare("heap", false, SETTING, SUBJECT);
    public static final Fact<String> HINTS = declare("hints", "", SETTING, SUBJECT);
    public static final Fact<Arrangement> ARRANGEMENT = declare("arrangement", Arrangement.ALONE, SETTING, SUBJECT);
    public static final Fact<Integer> PAIRS = declare("pairs", 0, SETTING, SUBJECT);

    /** How many ranks a collective has. Zero is all before it runs, and in a result a primitive of two. */
    public static final Fact<Integer> RANKS = declare("ranks", 0, SETTING, SUBJECT);

    /** Zero is a rank's only thread, where none were asked for. */
    public static final Fact<Integer> THREADS = declare("threads", 0, SETTING, SUBJECT);

    public static final Fact<Boolean> COMM_PER_THREAD = declare("comm_per_thread", false, SETTING, SUBJECT);
    public static final Fact<Boolean> TAIL = declare("tail", false, SETTING, REMARK);

    /** How often a workload sends each size, as in "8x1000 5600x20". */
    public static final Fact<String> COUNTS = declare("counts", "", SETTING, REMARK);

    public static final Fact<Double> PROGRAM_TIME = declare("program_s", Double.NaN, SETTING, INCIDENTAL);
    public static final Fact<Boolean> REFINE = declare("refine", false, SETTING, REMARK);
    public static final Fact<String> TIMING = declare("timing", "", SETTING, REMARK);
    public static final Fact<Double> PRECISION = declare("precision_pct", 1.0, SETTING, REMARK);
    public static final Fact<Double> TIME_PER_SIZE = declare("time_per_size_ms", Double.NaN, SETTING, REMARK);
    /** Zero leaves it to the precision. */
    public static final Fact<Integer> SAMPLES = declare("fixed_samples", 0, SETTING, REMARK);
    /** Zero leaves it to calibration. */
    public static final Fact<Integer> ROUNDS = declare("fixed_rounds", 0, SETTING, MEANS);

    public static final Fact<Duration> WARM_UP = declare("warm_up", Duration.ofSeconds(3), LOCAL_SETTING, INCIDENTAL);
    public static final Fact<Duration> TIMEOUT = declare("timeout", Duration.ofSeconds(60), LOCAL_SETTING, INCIDENTAL);
    public static final Fact<Boolean> HALT_ON_STALL = declare("halt_on_stall", true, LOCAL_SETTING, INCIDENTAL);

    public static final Fact<String> RUN = declare("run", "", IDENTITY, INCIDENTAL);
    public static final Fact<String> PROCESS = declare("process", "", IDENTITY, INCIDENTAL);
    public static final Fact<Integer> LAUNCH = declare("launch", 0, IDENTITY, INCIDENTAL);
    public static final Fact<Integer> BENCHMARK = declare("benchmark", 0, IDENTITY, INCIDENTAL);
    public static final Fact<Integer> BENCHMARKS = declare("benchmarks", 0, IDENTITY, INCIDENTAL);
    public static final Fact<Integer> SIZES = declare("sizes", 0, IDENTITY, INCIDENTAL);
    public static final Fact<String> STARTED = declare("started", "", IDENTITY, INCIDENTAL);
    public static final Fact<String> DESCRIPTION = declare("description", "", IDENTITY, REMARK);
    public static final Fact<String> BINDING = declare("binding", "", IDENTITY, MEANS);
    public static final Fact<Integer> FIRST_RANK = declare("first_rank", 0, IDENTITY, SUBJECT);
    public static final Fact<Integer> SECOND_RANK = declare("second_rank", 1, IDENTITY, SUBJECT);
    // A batch system gives every job other hosts, so their names make no results unlike.
    public static final Fact<String> FIRST_HOST = declare("first_host", "", IDENTITY, REMARK);
    public static final Fact<String> SECOND_HOST = declare("second_host", "", IDENTITY, REMARK);
    public static final Fact<String> FIRST_CPUS = declare("first_cpus", "", IDENTITY, REMARK);
    public static final Fact<String> SECOND_CPUS = declare("second_cpus", "", IDENTITY, REMARK);

    public static final Fact<String> MPI = declare("mpi", "", RANK, MEANS);
    public static final Fact<String> MPI_BUILD = declare("mpi_build", "", RANK, MEANS);
    public static final Fact<String> MPI_SETTINGS = declare("mpi_settings", "", RANK, MEANS);
    public static final Fact<String> VARIABLES = declare("variables", "", RANK, MEANS);
    public static final Fact<String> JVM_OPTIONS = declare("jvm_options", "", RANK, MEANS);
    public static final Fact<String> JVM = declare("jvm", "", RANK, REMARK);
    public static final Fact<String> OS = declare("os", "", RANK, REMARK);
    public static final Fact<String> CPU = declare("cpu", "", RANK, REMARK);
    public static final Fact<String> TUNING = declare("tuning", "", RANK, REMARK);
    public static final Fact<String> RDMA = declare("rdma", "", RANK, REMARK);
    public static final Fact<String> VERSION = declare("latency", "", RANK, REMARK);

    public static final Fact<String> LAYOUT = declare("layout", "", CONDITION, MEANS);
    public static final Fact<String> TRANSPORT = declare("transport", "", CONDITION, MEANS);
    public static final Fact<String> CORES = declare("cores", "", CONDITION, MEANS);
    public static final Fact<String> THREAD_LEVEL = declare("thread_level", "single", CONDITION, MEANS);
    public static final Fact<String> PLACEMENT = declare("placement", "", CONDITION, MEANS);
    public static final Fact<Long> CLOCK_COST = declare("clock_cost_ns", 0L, CONDITION, INCIDENTAL);
    public static final Fact<Double> ESTABLISHED = declare("established_us", Double.NaN, CONDITION, INCIDENTAL);
    public static final Fact<Double> FIRST_EXCHANGE = declare("first_exchange_us", Double.NaN, CONDITION, INCIDENTAL);
    public static final Fact<Double> CACHE_LINE = declare("control_cache_line_us", Double.NaN, CONDITION, INCIDENTAL);
    public static final Fact<Double> COPY = declare("control_copy_us", Double.NaN, CONDITION, INCIDENTAL);
    public static final Fact<Double> ARITHMETIC = declare("control_arithmetic_us", Double.NaN, CONDITION, INCIDENTAL);

    /** Tells one comparison of sides from all others. */
    public static final Fact<String> VERSUS = declare("versus", "", Fact.Origin.VERSUS, INCIDENTAL);

    public static final Fact<String> SIDE = declare("side", "", Fact.Origin.VERSUS, INCIDENTAL);
    public static final Fact<Integer> BLOCK = declare("block", 0, Fact.Origin.VERSUS, INCIDENTAL);
    public static final Fact<Double> THRESHOLD = declare("threshold_pct", 5.0, Fact.Origin.VERSUS, INCIDENTAL);
    public static final Fact<Boolean> USES_CONTROL = declare("uses_control", true, Fact.Origin.VERSUS, INCIDENTAL);
    /** A JSON object, with the cause for the name of each side that has failed so far. */
    public static final Fact<String> FAILED_SIDES = declare("failed_sides", "{}", Fact.Origin.VERSUS, INCIDENTAL);

    public static final Fact<String> TOOL = declare("tool", "", READER, MEANS);
    public static final Fact<String> PROGRAM = declare("program", "", READER, MEANS);
    public static final Fact<String> STATISTIC = declare("statistic", "median", READER, MEANS);
    public static final Fact<String> HOSTS = declare("hosts", "", READER, MEANS);
    /** How another program loaded the machine, in its own terms, such as "16 processes". */
    public static final Fact<String> CONCURRENCY = declare("concurrency", "", READER, SUBJECT);

    public static final Fact<String> MEMORY = declare("memory", "", READER, SUBJECT);
    /** Whose pairs a comparison of large surveys takes together, and how. */
    public static final Fact<String> PAIRS_OF = declare("pairs_of", "", READER, SUBJECT);

    private Facts() {}

    /** Returns them all, in the order of their declaration. */
    public static Collection<Fact<?>> all() {
        return Collections.unmodifiableCollection(ALL.values());
    }

    /** Returns the fact of this name, which may be that of the second rank's. */
    public static Optional<Fact<?>> named(String name) {
        return Optional.ofNullable(ALL.get(name.startsWith(OF_SECOND) ? name.substring(OF_SECOND.length()) : name));
    }

    /** Returns those of these facts that make results unlike, without any that has its usual value. */
    public static SequencedMap<String, String> traits(Map<String, String> facts) {
        SequencedMap<String, String> traits = new LinkedHashMap<>();
        for (Fact<?> fact : ALL.values()) {
            if (fact.makesUnlike() && appliesTo(facts, fact)) {
                String value = facts.getOrDefault(fact.name(), "");
                if (!fact.isUsual(value)) {
                    traits.put(fact.name(), value);
                }
                if (fact.origin() == RANK && facts.containsKey(OF_SECOND + fact.name())) {
                    traits.put(OF_SECOND + fact.name(), facts.get(OF_SECOND + fact.name()));
                }
            }
        }
        return traits;
    }

    /** Returns those of their {@link #traits} that say what is measured. */
    public static SequencedMap<String, String> subject(Map<String, String> facts) {
        SequencedMap<String, String> subject = traits(facts);
        subject.keySet().removeIf(name -> named(name).orElseThrow().role() != SUBJECT);
        return subject;
    }

    /** A collective has a number of ranks, and no first and second. */
    static boolean appliesTo(Map<String, String> facts, Fact<?> fact) {
        boolean namesRank = fact.name().equals(FIRST_RANK.name()) || fact.name().equals(SECOND_RANK.name());
        return !namesRank || RANKS.in(facts) == 0;
    }

    private static <T> Fact<T> declare(String name, T usual, Fact.Origin origin, Fact.Role role) {
        Fact<T> fact = new Fact<>(name, usual, origin, role);
        ALL.put(name, fact);
        return fact;
    }
}
