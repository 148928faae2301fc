package org.latencysuite.io.workload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.latencysuite.io.layout.OwnFile;

/**
 * What a profiler saw of a program.
 *
 * @param workload the messages of its busiest rank
 * @param links who sent how much to whom, the most bytes first; none if the profiler doesn't tell
 * @param notes what the profiler can't know, and what was assumed instead
 */
public record Profile(Workload workload, List<Link> links, List<String> notes) {
    /** What to do on an MPI without monitoring. */
    public static final String WITHOUT_MONITORING =
            "Only Open MPI has the monitoring. On any MPI, build mpiP, run your program with LD_PRELOAD=/path/to/libmpiP.so"
                    + " for its ranks, and then: latency profile --from THE_REPORT.mpiP";

    private static final int MOST_LINKS_SHOWN = 12;

    /** Copies the lists. */
    public Profile {
        links = List.copyOf(links);
        notes = List.copyOf(notes);
    }

    /**
     * The program's own messages from one rank to another, without those inside collectives.
     *
     * @param from the sender
     * @param to the receiver
     * @param messages how many
     * @param bytes their sum
     */
    public record Link(int from, int to, long messages, long bytes) {}

    /**
     * How a profiled program ended.
     *
     * @param exitStatus its launcher's
     * @param profile nothing if no rank wrote one: the MPI has no monitoring, or the ranks didn't reach
     *     {@code MPI_Finalize}
     */
    public record Run(int exitStatus, Optional<Profile> profile) {}

    /**
     * Reads Open MPI's monitoring files or one report of mpiP. Of monitoring files, one stands for all ranks' beside
     * it.
     *
     * @throws IOException naming the file, if it is neither or the program sent nothing
     */
    public static Profile read(List<Path> files) throws IOException {
        return Profilers.read(files);
    }

    /**
     * Runs a command such as {@code mpirun -np 4 ./app} under Open MPI's monitoring, with this process's input and
     * output.
     */
    public static Run of(List<String> command) throws IOException, InterruptedException {
        return Profilers.run(command);
    }

    /** Returns the profile in a file that {@link #write} made, and nothing for any other. */
    public static Optional<Profile> storedIn(Path file) throws IOException {
        return OwnFile.has(file, WorkloadFile.MARK) ? Optional.of(WorkloadFile.read(file)) : Optional.empty();
    }

    /** Fails unless {@link #write} could write there. */
    public static void checkWritable(Path file) throws IOException {
        OwnFile.check(file, WorkloadFile.MARK);
    }

    /** Returns the workload as CSV, with the notes and the 4096 busiest links as comments. */
    public String csv() {
        return WorkloadFile.text(this);
    }

    /** Writes that to a new file, or over an earlier profile. */
    public void write(Path file) throws IOException {
        checkWritable(file);
        Files.writeString(file, csv());
    }

    /** Shows the sizes, who talks to whom, and the notes. */
    public List<String> inWords() {
        String columns = "%-22s %10s %12s %6s";
        List<String> text = new ArrayList<>(List.of(String.format(columns, "primitive", "bytes", "count", "ranks")));
        workload.lines()
                .forEach(line -> text.add(String.format(
                                columns,
                                line.primitive(),
                                line.bytes(),
                                line.count(),
                                line.ranks() == 0 ? "" : line.ranks())
                        .stripTrailing()));
        if (!links.isEmpty()) {
            text.addAll(List.of("", String.format("%-12s %12s %16s", "from -> to", "messages", "bytes")));
            links.stream()
                    .limit(MOST_LINKS_SHOWN)
                    .forEach(link -> text.add(
                            String.format("%-12s %12s %16s", link.from + " -> " + link.to, link.messages, link.bytes)));
        }
        if (links.size() > MOST_LINKS_SHOWN) {
            text.add("and " + (links.size() - MOST_LINKS_SHOWN) + " more pairs, with fewer bytes");
        }
        text.add("");
        text.addAll(notes);
        return text;
    }
}
