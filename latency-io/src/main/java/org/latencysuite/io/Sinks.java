package org.latencysuite.io;

import java.io.IOException;
import java.nio.file.Path;
import org.latencysuite.spi.ResultSink;

/**
 * The built-in sinks. A file sink appends and never overwrites. It refuses a file that holds anything but whole lines
 * of its own format, and locks the file for the length of a run. A row that is finished is in the file, even if the run
 * is killed.
 */
public final class Sinks {
    private Sinks() {}

    /** Writes to standard output, in the gnuplot format. */
    public static ResultSink stdout() {
        return stdout(Formats.gnuplot());
    }

    /** Writes to standard output. */
    public static ResultSink stdout(Format format) {
        return new StdoutSink(format);
    }

    /** Appends to a file, in the format of {@link Formats#forFile}. */
    public static ResultSink file(Path file) {
        return file(file, Formats.forFile(file));
    }

    /** Appends to a file. */
    public static ResultSink file(Path file, Format format) {
        return new FileSink(file, format, false);
    }

    /** Opens a file as {@link #file} does, for a process that has results and is no rank. */
    public static ResultSink.Output appendTo(Path file, Format format) throws IOException {
        ResultFile opened = ResultFile.open(file, format, null);
        return new TextOutput(opened.format(), opened);
    }

    /** Appends to a file through {@code MPI_File_write_at}, in the format of {@link Formats#forFile}. */
    public static ResultSink mpiIo(Path file) {
        return mpiIo(file, Formats.forFile(file));
    }

    /** Appends to a file through {@code MPI_File_write_at}. */
    public static ResultSink mpiIo(Path file, Format format) {
        return new FileSink(file, format, true);
    }
}
