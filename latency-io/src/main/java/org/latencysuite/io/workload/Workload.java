package org.latencysuite.io.workload;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.latencysuite.Benchmark;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.DatatypeFactory;

/**
 * The messages of a program, as one of its ranks sees them.
 *
 * @param lines at most {@value #MOST_LINES} kinds of message
 * @param wallTime how long the whole program took, if that is known
 */
public record Workload(List<Line> lines, Optional<Duration> wallTime) {
    /** The most lines. */
    public static final int MOST_LINES = 10_000;

    /** Copies the list. */
    public Workload {
        if (lines.isEmpty() || lines.size() > MOST_LINES) {
            throw new IllegalArgumentException(
                    "A workload has from 1 to " + MOST_LINES + " lines, not " + lines.size() + ".");
        }
        lines = List.copyOf(lines);
    }

    /**
     * One kind of message.
     *
     * @param primitive a label, such as {@code sendrecv_duplex} or {@code allreduce:max}
     * @param bytes its size
     * @param count how often the primitive's time is spent: in a ping-pong once for each direction, in an exchange once
     * @param datatype a label, or empty for the primitive's usual one
     * @param ranks how many a collective has, or 0 for all
     */
    public record Line(String primitive, long bytes, long count, String datatype, int ranks) {
        /** Refuses what can't be measured or counted. */
        public Line {
            if (bytes < 0 || count < 1 || ranks < 0) {
                throw new IllegalArgumentException("a line needs a size from 0 up, and a count from 1 up");
            }
        }

        Benchmark benchmark() {
            Benchmark plain = Benchmark.named(primitive);
            Benchmark typed =
                    datatype.isEmpty() ? plain : plain.datatype(Catalog.find(DatatypeFactory.class, datatype));
            // A pair's primitive may say that it has two.
            return ranks == 0 || (ranks == 2 && !isCollective()) ? typed : typed.ranks(ranks);
        }

        boolean isCollective() {
            String name = primitive.split(":", -1)[0];
            return Catalog.all(CollectivePrimitive.class).stream()
                    .anyMatch(collective -> collective.name().equalsIgnoreCase(name));
        }
    }

    /**
     * Reads a CSV file with the columns {@code primitive}, {@code bytes} and {@code count}, and optionally
     * {@code datatype} and {@code ranks}.
     *
     * @throws IOException naming the line, for anything that is wrong with it
     */
    public static Workload read(Path file) throws IOException {
        return WorkloadFile.read(file).workload();
    }

    /** Returns this workload with the program's wall time. */
    public Workload withWallTime(Duration time) {
        return new Workload(lines, Optional.of(time));
    }

    /** Returns the number of ranks that it names at most, or 2. */
    public int mostRanks() {
        return lines.stream().mapToInt(Line::ranks).reduce(2, Math::max);
    }

    /** Returns whether a collective is to run on all ranks that there are. */
    public boolean takesAllRanks() {
        return lines.stream().anyMatch(line -> line.ranks == 0 && line.isCollective());
    }

    /**
     * Returns its benchmarks, for {@link Benchmark#runAll}. Their results carry the counts, so {@link Costs} adds them
     * up, and a comparison gives one verdict on their total.
     */
    public List<Benchmark> benchmarks() {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (List<Line> alike : groups()) {
            Map<Long, Long> counts = alike.stream().collect(Collectors.toMap(Line::bytes, Line::count, Long::sum));
            benchmarks.add(alike.getFirst().benchmark().traffic(counts, wallTime.orElse(Duration.ZERO)));
        }
        return benchmarks;
    }

    /** Returns the lines of each benchmark. */
    List<List<Line>> groups() {
        return List.copyOf(lines.stream()
                .collect(Collectors.groupingBy(
                        line -> List.of(line.primitive, line.datatype, line.ranks),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }
}
