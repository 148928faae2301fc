package org.latencysuite.ompi;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;

/** A datatype. */
final class OmpiDatatype implements Datatype {
    private final OmpiMpi session;
    private final mpi.Datatype raw;
    private final Optional<Basic> basic;
    private @Nullable Runnable free;

    OmpiDatatype(OmpiMpi session, mpi.Datatype raw, Optional<Basic> basic, @Nullable Runnable free) {
        this.session = session;
        this.raw = raw;
        this.basic = basic;
        this.free = free;
    }

    static Datatype make(OmpiMpi session, Optional<Basic> basic, String constructor, JarCalls.Call<mpi.Datatype> call) {
        mpi.Datatype made = JarCalls.get(constructor, call);
        OpenObjects.Entry entry = OpenObjects.add("a datatype");
        return new OmpiDatatype(session, made, basic, () -> {
            JarCalls.run("MPI_Type_free", made::free);
            entry.freed();
        });
    }

    mpi.Datatype raw() {
        return raw;
    }

    /** The jar gives these in base elements, truncated, so they are borrowed. */
    @Override
    public Shape shape() {
        return session.ffm().datatype(handle()).shape();
    }

    @Override
    public Optional<Basic> basic() {
        return basic;
    }

    @Override
    public Datatype contiguous(int count) {
        return make("MPI_Type_contiguous", () -> mpi.Datatype.createContiguous(count, raw));
    }

    @Override
    public Datatype vector(int count, int blockLength, int stride) {
        return make("MPI_Type_vector", () -> mpi.Datatype.createVector(count, blockLength, stride, raw));
    }

    @Override
    public Datatype indexed(int[] blockLengths, int[] displacements) {
        if (blockLengths.length != displacements.length) {
            throw new IllegalArgumentException("Give one displacement for each block length.");
        }
        return make("MPI_Type_indexed", () -> mpi.Datatype.createIndexed(blockLengths, displacements, raw));
    }

    /** The jar has no such constructor. */
    @Override
    public Datatype subarray(int[] whole, int[] part, int[] start) {
        Datatype borrowed = session.ffm().datatype(handle()).subarray(whole, part, start);
        return new OmpiDatatype(session, Handles.datatype(raw, borrowed.handle()), basic, borrowed::close);
    }

    @Override
    public Datatype resized(long lowerBound, long extent) {
        return make(
                "MPI_Type_create_resized",
                () -> mpi.Datatype.createResized(raw, JarCalls.narrow(lowerBound), JarCalls.narrow(extent)));
    }

    @Override
    public Datatype commit() {
        JarCalls.run("MPI_Type_commit", raw::commit);
        return this;
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        if (free != null) {
            free.run();
            free = null;
        }
    }

    private Datatype make(String constructor, JarCalls.Call<mpi.Datatype> call) {
        return make(session, basic, constructor, call);
    }
}
