package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.mpi.MpiException;

/** The one MPI library of this process. */
record Library(Path file, Abi abi) {
    static final String ABI_PROPERTY = "latency.mpi.abi";

    private static @Nullable Library loaded;

    /** Loads it on first use. Not in a static initialiser, which would bury the reason for a failure. */
    static synchronized Library get() {
        if (loaded == null) {
            loaded = load();
        }
        return loaded;
    }

    private static Library load() {
        if (ADDRESS.byteSize() != Long.BYTES) {
            throw new MpiException("The ffm binding needs a 64-bit JVM.");
        }
        // These network libraries would otherwise take over SIGSEGV, which the JVM uses in its normal work.
        Native.setIfUnset("UCX_ERROR_SIGNALS", "");
        Native.setIfUnset("IPATH_NO_BACKTRACE", "1");
        Native.setIfUnset("HFI_NO_BACKTRACE", "1");
        List<String> tried = new ArrayList<>();
        for (String candidate : LibrarySearch.candidates(tried)) {
            Optional<String> failure = Native.load(candidate);
            long init = Native.find("PMPI_Init");
            if (failure.isEmpty() && init != 0) {
                Path file = Path.of(
                        candidate.contains("/")
                                ? candidate
                                : Native.fileOf(init).orElse(candidate));
                return new Library(file, abiOf(file));
            }
            if (failure.isPresent() && isOutOfMemory(failure.get())) {
                // The next candidate may be another MPI.
                throw new MpiException("The MPI library can't be mapped into memory: " + failure.get() + "."
                        + MemoryLimits.ofProcess(Path.of("/")));
            }
            tried.add(failure.orElse(candidate + ": not an MPI library, since it has no PMPI_Init"));
        }
        throw new MpiException("No MPI library could be loaded. Install one (on Debian: apt-get install openmpi-bin),"
                + " or name it with " + LibrarySearch.REMEDY + ". Tried:\n  " + String.join("\n  ", tried));
    }

    /** The loader has the same words for a file system that is mounted noexec, so a limit has to be set too. */
    private static boolean isOutOfMemory(String loadersReason) {
        return (loadersReason.contains("failed to map")
                        || loadersReason.contains("cannot map")
                        || loadersReason.contains("annot allocate"))
                && !MemoryLimits.ofProcess(Path.of("/")).isEmpty();
    }

    private static Abi abiOf(Path file) {
        String named = System.getProperty(ABI_PROPERTY);
        if (named != null) {
            return Abi.named(named);
        }
        // Other libraries have this function too, and answer -1. Drafts from before MPI 5 have other constants.
        if (firstOfTwo("MPI_Abi_get_version") == 1) {
            if (firstOfTwo("MPI_Get_version") >= 5) {
                return Abi.STANDARD;
            }
            throw new MpiException(file + " has a draft of the standard ABI, whose constants differ from MPI 5's."
                    + " Use that MPI's ordinary libmpi.");
        }
        if (Native.find("ompi_mpi_comm_world") != 0) {
            return Abi.OPEN_MPI;
        }
        if (Native.find("MPIR_Dup_fn") != 0) {
            return Abi.MPICH;
        }
        throw new MpiException(file + " is of no known MPI family. Tried: the standard ABI (MPI_Abi_get_version), Open"
                + " MPI (ompi_mpi_comm_world), MPICH (MPIR_Dup_fn). If it is compatible with one, say so with -D"
                + ABI_PROPERTY + "=standard, openmpi or mpich.");
    }

    /** Calls a function that gives a major and a minor version and needs no running MPI. Returns -1 without it. */
    private static int firstOfTwo(String function) {
        long address = Native.find(function);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment version = arena.allocateFrom(JAVA_INT, -1, -1);
            if (address != 0) {
                Native.callWith(MemorySegment.ofAddress(address), version.address(), version.address() + Integer.BYTES);
            }
            return version.get(JAVA_INT, 0);
        }
    }
}
