package org.latencysuite.ompi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import org.latencysuite.ffm.FfmBinding;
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

/** A running MPI. What the jar lacks is borrowed from the {@code ffm} binding, which talks to the same library. */
final class OmpiMpi implements Mpi, MpiInternals {
    /** A {@link ByteBuffer} ends a little short of 2 GiB. */
    private static final long LARGEST_BUFFER = Integer.MAX_VALUE - 8;

    private final Mpi ffm;
    private boolean skipFinalize;

    private OmpiMpi(Mpi ffm) {
        this.ffm = ffm;
        this.skipFinalize = ffm.attached();
    }

    static Mpi start(ThreadLevel level) {
        if (level == ThreadLevel.SINGLE) {
            JarCalls.run("MPI_Init", () -> MPI.Init(new String[0]));
        } else {
            int wanted = level == ThreadLevel.FUNNELED
                    ? MPI.THREAD_FUNNELED
                    : level == ThreadLevel.SERIALIZED ? MPI.THREAD_SERIALIZED : MPI.THREAD_MULTIPLE;
            JarCalls.run("MPI_Init_thread", () -> MPI.InitThread(new String[0], wanted));
        }
        return new OmpiMpi(FfmBinding.started());
    }

    static Mpi attach() {
        Mpi ffm = new FfmBinding().attach();
        if (Handles.of(MPI.COMM_WORLD) == 0) {
            throw new MpiException("MPI was not started through mpi.jar. Attach with -D" + BINDING_PROPERTY + "=ffm.");
        }
        return new OmpiMpi(ffm);
    }

    Mpi ffm() {
        return ffm;
    }

    @Override
    public String binding() {
        return "ompi-java";
    }

    @Override
    public String library() {
        return ffm.library();
    }

    @Override
    public String host() {
        return JarCalls.get("MPI_Get_processor_name", MPI::getProcessorName);
    }

    @Override
    public ThreadLevel threadLevel() {
        return ffm.threadLevel();
    }

    @Override
    public NativeMpi nativeMpi() {
        return ffm.nativeMpi();
    }

    /** The jar takes only a Java array, and attaches a copy of it. */
    @Override
    public void attachBuffer(MemorySegment buffer) {
        ffm.attachBuffer(buffer);
    }

    @Override
    public void detachBuffer() {
        ffm.detachBuffer();
    }

    @Override
    public boolean attached() {
        return ffm.attached();
    }

    @Override
    public Comm world() {
        return new OmpiComm(this, MPI.COMM_WORLD, OmpiComm.Ending.NONE);
    }

    @Override
    public Comm self() {
        return new OmpiComm(this, MPI.COMM_SELF, OmpiComm.Ending.NONE);
    }

    @Override
    public Optional<Comm> parent() {
        Intercomm parent = JarCalls.get("MPI_Comm_get_parent", Intercomm::getParent);
        return parent.isNull() ? Optional.empty() : Optional.of(new OmpiComm(this, parent, OmpiComm.Ending.DISCONNECT));
    }

    @Override
    public Comm comm(long handle) {
        return new OmpiComm(this, Handles.comm(handle, ffm.comm(handle).isInter()), OmpiComm.Ending.NONE);
    }

    @Override
    public Datatype datatype(Basic basic) {
        mpi.Datatype raw = switch (basic) {
            case BYTE -> MPI.BYTE;
            case INT -> MPI.INT;
            case LONG -> MPI.LONG;
            case FLOAT -> MPI.FLOAT;
            case DOUBLE -> MPI.DOUBLE;
        };
        return new OmpiDatatype(this, raw, Optional.of(basic), null);
    }

    @Override
    public Datatype datatype(long handle) {
        return new OmpiDatatype(
                this, Handles.datatype(MPI.BYTE, handle), ffm.datatype(handle).basic(), null);
    }

    @Override
    public Datatype struct(List<Datatype.Block> blocks) {
        int[] counts = blocks.stream().mapToInt(Datatype.Block::count).toArray();
        int[] offsets =
                blocks.stream().mapToInt(b -> JarCalls.narrow(b.offset())).toArray();
        mpi.Datatype[] types =
                blocks.stream().map(b -> OmpiJava.unwrap(b.datatype())).toArray(mpi.Datatype[]::new);
        return OmpiDatatype.make(
                this,
                Datatype.Block.basicOf(blocks),
                "MPI_Type_create_struct",
                () -> mpi.Datatype.createStruct(counts, offsets, types));
    }

    @Override
    public long largestBuffer() {
        return LARGEST_BUFFER;
    }

    @Override
    public Part part(MemorySegment memory, long displacement, int count, Datatype datatype) {
        return OmpiPart.of(memory, displacement, count, datatype);
    }

    @Override
    public Requests requests(int capacity) {
        return new OmpiRequests(capacity);
    }

    @Override
    public Memory allocMem(long bytes, Map<String, String> hints) {
        return ffm.allocMem(bytes, hints);
    }

    @Override
    public String openPort() {
        return JarCalls.get("MPI_Open_port", Intracomm::openPort);
    }

    @Override
    public void closePort(String port) {
        JarCalls.run("MPI_Close_port", () -> Intracomm.closePort(port));
    }

    @Override
    public Comm join(int socket) {
        Comm joined = ffm.join(socket);
        return new OmpiComm(this, Handles.comm(joined.handle(), true), joined);
    }

    @Override
    public MpiFile openFile(Path file) {
        return new OmpiFile(
                JarCalls.get("MPI_File_open", () -> new mpi.File(MPI.COMM_SELF, file.toString(), MPI.MODE_WRONLY)),
                OpenObjects.add("a file"));
    }

    @Override
    public int openObjects() {
        return ffm.openObjects();
    }

    @Override
    public OptionalLong tcpSegmentsSent() {
        return MpiInternals.of(ffm).tcpSegmentsSent();
    }

    @Override
    public Optional<LoadedLibrary> loadedLibrary() {
        return MpiInternals.of(ffm).loadedLibrary();
    }

    @Override
    public void abandon() {
        skipFinalize = true;
    }

    @Override
    public void close() {
        if (!skipFinalize) {
            skipFinalize = true;
            JarCalls.run("MPI_Finalize", MPI::Finalize);
        }
    }

    private record OmpiFile(mpi.File raw, OpenObjects.Entry entry) implements MpiFile {
        @Override
        public int writeAt(long offset, byte[] bytes) {
            return JarCalls.get(
                    "MPI_File_write_at",
                    () -> raw.writeAt(offset, bytes, bytes.length, MPI.BYTE).getCount(MPI.BYTE));
        }

        @Override
        public void close() {
            JarCalls.run("MPI_File_close", raw::close);
            entry.freed();
        }
    }
}
