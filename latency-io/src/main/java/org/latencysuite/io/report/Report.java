package org.latencysuite.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.History;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.compare.Versus;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.workload.Profile;
import org.latencysuite.io.workload.Workload;

/** Draws results, and says which side wins. It is immutable. */
public final class Report {
    private static final String GNUPLOT_TITLE = "# latency report";
    private static final String HTML_MARK = "<meta name=\"generator\" content=\"latency report\">";

    private final List<Side> sides;
    private final Criteria criteria;
    private final Optional<History> history;
    private final Optional<Profile> profile;
    private final String title;

    private record ProfileFigures(
            String title, List<Workload.Line> lines, List<Profile.Link> links, List<String> notes) {}

    private Report(
            List<Side> sides, Criteria criteria, Optional<History> history, Optional<Profile> profile, String title) {
        this.sides = List.copyOf(sides);
        this.criteria = criteria;
        this.history = history;
        this.profile = profile;
        this.title = title;
    }

    /**
     * Reports on one side or more, the first of which is the baseline. A side that holds the sides of a {@link Versus},
     * or several configurations, counts as those.
     */
    public static Report of(List<Side> sides, Criteria criteria) {
        return new Report(Lineup.of(sides), criteria, Optional.empty(), Optional.empty(), "");
    }

    /** Reports on the last of some nights, with a chart of each benchmark over all of them. */
    public static Report ofHistory(List<Side> nights, Criteria criteria) {
        return new Report(
                List.of(nights.getLast()), criteria, Optional.of(History.of(nights, criteria)), Optional.empty(), "");
    }

    /** Draws a program's sizes, and who talks to whom. It has a page, and no gnuplot script. */
    public static Report ofProfile(Profile profile) {
        return new Report(List.of(), Criteria.USUAL, Optional.empty(), Optional.of(profile), "");
    }

    /** Sets the page's title. By default it names the sides. */
    public Report title(String text) {
        return new Report(sides, criteria, history, profile, text);
    }

    /** Returns the page for curves, with a side for each file. */
    public static String html(List<Curve> curves) {
        return byFile(curves).html();
    }

    /** Returns the gnuplot script for curves, with a side for each file. */
    public static String gnuplot(List<Curve> curves) {
        return byFile(curves).gnuplot();
    }

    /** Writes the report for curves, with a side for each file. */
    public static void write(List<Curve> curves, Path file) throws IOException {
        byFile(curves).write(file);
    }

    /** Returns one HTML page that needs nothing else. */
    public String html() {
        Object figures = profile.<Object>map(seen -> new ProfileFigures(
                        title.isBlank() ? "A program's messages" : title,
                        seen.workload().lines(),
                        seen.links(),
                        seen.notes()))
                .orElseGet(() -> Figures.of(title, sides, criteria, history));
        // Gson escapes <, > and &, so no text can end the script element.
        String data =
                new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(figures);
        return resource("report.html") + "<script>\n" + resource("/META-INF/echarts/echarts.min.js")
                + "\n</script>\n<script>\nconst figures = " + data + ";\n" + resource("charts.js")
                + resource(profile.isPresent() ? "profile.js" : "report.js") + "</script>\n";
    }

    /**
     * Returns a gnuplot script that holds its data, and draws time and bandwidth to the terminal that gnuplot is set
     * to.
     */
    public String gnuplot() {
        if (profile.isPresent()) {
            throw new IllegalArgumentException("A profile has no times to plot. Write a page, which ends in .html.");
        }
        List<Panel.Line> lines = Panel.of(sides).stream()
                .flatMap(panel -> panel.lines().stream())
                .filter(line -> line.marks().stream().anyMatch(mark -> mark.bytes() > 0))
                .toList();
        StringBuilder script = new StringBuilder(GNUPLOT_TITLE)
                .append(
                        "\n# For a figure: gnuplot -e \"set terminal pdfcairo size 10,4; set output 'figure.pdf'\" THIS_FILE\n")
                .append("# Columns: bytes, time, its low and high end (us), bandwidth (MB/s)\n");
        StringJoiner times = new StringJoiner(", \\\n  ", "plot ", "\n");
        StringJoiner bandwidths = new StringJoiner(", \\\n  ", "plot ", "\n");
        for (int i = 0; i < lines.size(); i++) {
            script.append("$data").append(i).append(" << END\n");
            for (Panel.Mark mark : lines.get(i).marks()) {
                if (mark.bytes() > 0) {
                    script.append(String.format(
                            Locale.ROOT,
                            "%d %.6g %.6g %.6g %.6g\n",
                            mark.bytes(),
                            mark.time(),
                            mark.low(),
                            mark.high(),
                            mark.bandwidth()));
                }
            }
            script.append("END\n");
            String style = " with yerrorlines title " + quoted(lines.get(i).fullName()) + " noenhanced";
            times.add("$data" + i + " using 1:2:3:4" + style);
            bandwidths.add("$data" + i + " using 1:5:($5*$2/$4):($5*$2/$3)" + style);
        }
        return script + """
                set multiplot layout 1,2
                set logscale x 2
                set logscale y 10
                set format x '%.0b%B'
                set grid
                set key top left Left reverse
                set xlabel 'message size (bytes)'
                set ylabel 'time (us)'
                """ + times + "set key bottom right\nset ylabel 'bandwidth (MB/s)'\n" + bandwidths
                + "unset multiplot\n";
    }

    /**
     * Writes a page, or a gnuplot script if the file's name ends in {@code .gp}, {@code .gnuplot} or {@code .plt}. An
     * earlier report stays whole until the new one is.
     *
     * @throws IOException for any other extension, or if the file exists and is not an earlier report
     */
    public void write(Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "html";
        String text = switch (extension) {
            case "html", "htm" -> html();
            case "gp", "gnuplot", "plt" -> gnuplot();
            default ->
                throw new IOException("A report is a page (.html) or a gnuplot script (.gp), and not a ." + extension
                        + " file. For a picture, have gnuplot run the script.");
        };
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(512), UTF_8);
                if (!start.startsWith(GNUPLOT_TITLE + "\n") && !start.contains(HTML_MARK)) {
                    throw new IOException(
                            file + " exists and is not a report, so it is left alone. Name another file.");
                }
            }
        }
        try {
            replace(file, text);
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new IOException(
                    file + " can't be written: its folder is missing or not yours. Name another file.", e);
        } catch (IOException e) {
            throw new IOException(file + " can't be written, and is as it was: " + e.getMessage(), e);
        }
    }

    private static void replace(Path file, String text) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            Files.writeString(file, text);
            return;
        }
        Path target = exists ? file.toRealPath() : file;
        Path draft = target.resolveSibling(".report-" + UUID.randomUUID());
        try {
            Files.writeString(draft, text, StandardOpenOption.CREATE_NEW);
            if (exists) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Report byFile(List<Curve> curves) {
        Map<Path, List<Curve>> files =
                curves.stream().collect(Collectors.groupingBy(Curve::file, LinkedHashMap::new, Collectors.toList()));
        List<Side> sides = files.entrySet().stream()
                .map(file -> new Side(file.getKey().toString(), file.getValue()))
                .toList();
        return of(sides, Criteria.storedIn(sides));
    }

    /** Gnuplot runs what is between backquotes, and a quote within quotes confuses its search for them. */
    private static String quoted(String text) {
        return "'" + text.replaceAll("[\\p{Cntrl}\\\\]", " ").replaceAll("['`]", "\u2019") + "'";
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
