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
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.latencysuite.io.read.Curve;

/** Draws curves. Launches of one benchmark in one file make one line. */
public final class Report {
    private static final String GNUPLOT_TITLE = "# latency report";
    private static final String HTML_MARK = "<meta name=\"generator\" content=\"latency report\">";

    private Report() {}

    /** Returns one HTML page that needs nothing else. */
    public static String html(List<Curve> curves) {
        // Gson escapes <, > and &, so no text can end the script element.
        String data =
                new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(Figures.of(curves));
        return resource("report.html") + "<script>\n" + resource("/META-INF/echarts/echarts.min.js")
                + "\n</script>\n<script>\nconst figures = " + data + ";\n" + resource("report.js") + "</script>\n";
    }

    /**
     * Returns a gnuplot script that holds its data, and draws time and bandwidth to the terminal that gnuplot is set
     * to.
     */
    public static String gnuplot(List<Curve> curves) {
        List<Figures.Line> lines = Figures.of(curves).lines().stream()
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
            for (Figures.Mark mark : lines.get(i).marks()) {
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
            String style = " with yerrorlines title " + quoted(lines.get(i).name()) + " noenhanced";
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
     * Writes a page, or a gnuplot script if the file's name ends in {@code .gp}, {@code .gnuplot} or {@code .plt}.
     *
     * @throws IOException for any other extension, or if the file exists and is not an earlier report
     */
    public static void write(List<Curve> curves, Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "html";
        String text = switch (extension) {
            case "html", "htm" -> html(curves);
            case "gp", "gnuplot", "plt" -> gnuplot(curves);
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
            Files.writeString(file, text);
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new IOException(
                    file + " can't be written: its folder is missing or not yours. Name another file.", e);
        }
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
