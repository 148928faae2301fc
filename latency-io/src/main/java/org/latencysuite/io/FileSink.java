package org.latencysuite.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.ResultSink;

/** A file, written by Java or through MPI-IO. */
record FileSink(Path file, Format format, boolean mpiIo) implements ResultSink {
    @Override
    public String name() {
        return mpiIo ? "mpi_io" : "file";
    }

    @Override
    public String summary() {
        return "appends to a file" + (mpiIo ? " with MPI_File_write_at; " : "; ") + name()
                + ":[FORMAT:]PATH, by default " + file;
    }

    @Override
    public ResultSink withArguments(List<String> arguments) {
        Optional<Format> named = arguments.size() > 1 ? Formats.find(arguments.getFirst()) : Optional.empty();
        String path = String.join(":", arguments.subList(named.isPresent() ? 1 : 0, arguments.size()));
        if (path.isEmpty()) {
            throw new IllegalArgumentException("The sink needs a path, as in " + name() + ":results.csv.");
        }
        if (path.equals("-")) {
            throw new IllegalArgumentException(
                    "The sink for standard output is stdout[:FORMAT]. For a file named -, write " + name() + ":./-.");
        }
        return new FileSink(Path.of(path), named.orElse(Formats.forFile(Path.of(path))), mpiIo);
    }

    @Override
    public Output open(Mpi mpi) throws IOException {
        ResultFile opened = ResultFile.open(file, format, mpiIo ? mpi : null);
        return new TextOutput(opened.format(), opened);
    }
}
