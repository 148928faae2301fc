package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.LoadedLibrary;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.MpiFile;
import org.latencysuite.mpi.NativeMpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.mpi.ThreadLevel;

/** A running MPI. */
final class FfmMpi implements Mpi, MpiInternals {
    private final boolean attached;
    private final Map<Basic, Datatype> basics = new EnumMap<>(Basic.class);
    private boolean skipFinalize;
    private @Nullable LoadedLibrary loadedLibrary;

    FfmMpi(boolean attached) {
        this.attached = attached;
        this.skipFinalize = attached;
        predefine(Basic.BYTE, Constant.MPI_BYTE);
        predefine(Basic.INT, Constant.MPI_INT);
        predefine(Basic.LONG, Constant.MPI_INT64_T);
        predefine(Basic.FLOAT, Constant.MPI_FLOAT);
        predefine(Basic.DOUBLE, Constant.MPI_DOUBLE);
    }

    @Override
    public String binding() {
        return "ffm";
    }

    @Override
    public String library() {
        // The rest of the text is build detail, and for Open MPI the builder's account and host.
        String text = Calls.stringResult("MPI_Get_library_version").strip();
        String name = text.split("\n", 2)[0].split(",", 2)[0].replaceAll("\\s+", " ");
        return Calls.ABI == Abi.STANDARD ? name + " (standard ABI)" : name;
    }

    @Override
    public String host() {
        return Calls.stringResult("MPI_Get_processor_name");
    }

    @Override
    public ThreadLevel threadLevel() {
        int given = Calls.intResult("MPI_Query_thread");
        return Arrays.stream(ThreadLevel.values())
                .filter(level -> valueOf(level) == given)
                .findFirst()
                .orElseThrow();
    }

    static long valueOf(ThreadLevel level) {
        return Constant.valueOf("MPI_THREAD_" + level.name()).value();
    }

    @Override
    public NativeMpi nativeMpi() {
        return new FfmNative();
    }

    @Override
    public void attachBuffer(MemorySegment buffer) {
        int size = Math.toIntExact(buffer.byteSize());
        Calls.call("MPI_Buffer_attach", buffer.address(), size);
    }

    @Override
    public void detachBuffer() {
        try (Arena arena = Arena.ofConfined()) {
            Calls.intResult("MPI_Buffer_detach", arena.allocate(JAVA_LONG).address());
        }
    }

    @Override
    public boolean attached() {
        return attached;
    }

    @Override
    public Comm world() {
        return comm(Constant.MPI_COMM_WORLD.value());
    }

    @Override
    public Comm self() {
        return comm(Constant.MPI_COMM_SELF.value());
    }

    @Override
    public Optional<Comm> parent() {
        long handle = Calls.handleResult("MPI_Comm_get_parent");
        return handle == Constant.MPI_COMM_NULL.value()
                ? Optional.empty()
                : Optional.of(FfmComm.connected(this, handle));
    }

    @Override
    public Comm comm(long handle) {
        return FfmComm.borrowed(this, handle);
    }

    @Override
    public Datatype datatype(Basic basic) {
        return Objects.requireNonNull(basics.get(basic));
    }

    @Override
    public Datatype datatype(long handle) {
        return new FfmDatatype(
                handle,
                basics.values().stream()
                        .filter(type -> type.handle() == handle)
                        .findFirst()
                        .flatMap(Datatype::basic),
                false);
    }

    @Override
    public Datatype struct(List<Datatype.Block> blocks) {
        return FfmDatatype.struct(blocks);
    }

    @Override
    public long largestBuffer() {
        return Long.MAX_VALUE;
    }

    @Override
    public Part part(MemorySegment memory, long displacement, int count, Datatype datatype) {
        return FfmPart.of(memory, displacement, count, datatype);
    }

    @Override
    public Requests requests(int capacity) {
        return new FfmRequests(capacity);
    }

    @Override
    public Memory allocMem(long bytes, Map<String, String> hints) {
        long address = Calls.withInfo(hints, info -> Calls.longResult("MPI_Alloc_mem", bytes, info));
        if (address == 0) {
            throw new MpiException("MPI_Alloc_mem returned no memory.");
        }
        return new Allocation(Native.memory(address, bytes), OpenObjects.add("memory from MPI_Alloc_mem"));
    }

    @Override
    public String openPort() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment port = arena.allocate(Calls.LONGEST_STRING);
            // MPICH's addresses on UCX don't fit its default length.
            Calls.withInfo(Map.of("port_name_size", Integer.toString(Calls.LONGEST_STRING)), info -> {
                Calls.call("MPI_Open_port", info, port.address());
                return 0;
            });
            return port.getString(0);
        }
    }

    @Override
    public void closePort(String port) {
        try (Arena arena = Arena.ofConfined()) {
            Calls.call("MPI_Close_port", arena.allocateFrom(port).address());
        }
    }

    @Override
    public Comm join(int socket) {
        long handle = Calls.handleResult("MPI_Comm_join", socket);
        if (handle == Constant.MPI_COMM_NULL.value()) {
            throw new MpiException("MPI_Comm_join made no communicator: this MPI can't reach the other process.");
        }
        return FfmComm.connected(this, handle);
    }

    @Override
    public MpiFile openFile(Path file) {
        return new FfmFile(file);
    }

    @Override
    public int openObjects() {
        return OpenObjects.all().size();
    }

    @Override
    public OptionalLong tcpSegmentsSent() {
        return TcpCounters.segmentsSent();
    }

    @Override
    public Optional<LoadedLibrary> loadedLibrary() {
        if (loadedLibrary == null) {
            String version = Calls.stringResult("MPI_Get_library_version");
            loadedLibrary = new LoadedLibrary(
                    Library.get().file(),
                    version,
                    McaVariables.present() ? new McaVariables() : new MpiTVariables(version));
        }
        return Optional.of(loadedLibrary);
    }

    @Override
    public void abandon() {
        skipFinalize = true;
    }

    @Override
    public void close() {
        if (!skipFinalize) {
            skipFinalize = true;
            Calls.call("MPI_Finalize");
        }
    }

    private void predefine(Basic basic, Constant handle) {
        basics.put(basic, new FfmDatatype(handle.value(), Optional.of(basic), false));
    }

    private record Allocation(MemorySegment segment, OpenObjects.Entry entry) implements Memory {
        @Override
        public void close() {
            Calls.call("MPI_Free_mem", segment.address());
            entry.freed();
        }
    }
}
