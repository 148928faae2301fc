package org.latencysuite.ompi;

import org.latencysuite.mpi.Datatype;

/** A datatype. */
final class OmpiDatatype implements Datatype {
    private final OmpiMpi session;
    private final mpi.Datatype raw;
    private boolean owned;

    OmpiDatatype(OmpiMpi session, mpi.Datatype raw, boolean owned) {
        this.session = session;
        this.raw = raw;
        this.owned = owned;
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

    @Override
    public Datatype resized(long lowerBound, long extent) {
        return make(
                "MPI_Type_create_resized",
                () -> mpi.Datatype.createResized(raw, Jar.narrow(lowerBound), Jar.narrow(extent)));
    }

    @Override
    public Datatype commit() {
        Jar.run("MPI_Type_commit", raw::commit);
        return this;
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        if (owned) {
            owned = false;
            Jar.run("MPI_Type_free", raw::free);
        }
    }

    private Datatype make(String constructor, Jar.Call<mpi.Datatype> call) {
        return new OmpiDatatype(session, Jar.get(constructor, call), true);
    }
}
