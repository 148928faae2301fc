package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.nio.file.Path;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.MpiFile;

/** A file. Its handle is a pointer in every ABI, and its errors return by default. */
final class FfmFile implements MpiFile {
    private final OpenObjects.Entry entry;
    private final long handle;

    FfmFile(Path file) {
        try (Arena arena = Arena.ofConfined()) {
            handle = Calls.longResult(
                    "MPI_File_open",
                    Constant.MPI_COMM_SELF.value(),
                    arena.allocateFrom(file.toString()).address(),
                    Constant.MPI_MODE_WRONLY.value(),
                    Constant.MPI_INFO_NULL.value());
        }
        this.entry = OpenObjects.add("a file");
    }

    @Override
    public int writeAt(long offset, byte[] bytes) {
        try (Arena arena = Arena.ofConfined()) {
            long status = arena.allocate(FfmStatus.BYTES, Long.BYTES).address();
            long type = Constant.MPI_BYTE.value();
            long data = arena.allocateFrom(JAVA_BYTE, bytes).address();
            Calls.call("MPI_File_write_at", handle, offset, data, bytes.length, type, status);
            return Calls.intResult("MPI_Get_count", status, type);
        }
    }

    @Override
    public void close() {
        try (Arena arena = Arena.ofConfined()) {
            Calls.call("MPI_File_close", arena.allocateFrom(JAVA_LONG, handle).address());
        }
        entry.freed();
    }
}
