package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;

/** A datatype. */
final class FfmDatatype implements Datatype {
    private final long handle;
    private final Optional<Basic> basic;
    private OpenObjects.@Nullable Entry owned;

    FfmDatatype(long handle, Optional<Basic> basic, boolean owned) {
        this.basic = basic;
        this.handle = handle;
        this.owned = owned ? OpenObjects.add("a datatype") : null;
    }

    static Datatype struct(List<Block> blocks) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment counts = arena.allocate(JAVA_INT, blocks.size());
            MemorySegment offsets = arena.allocate(JAVA_LONG, blocks.size());
            MemorySegment types = arena.allocate(Calls.ABI.handle(), blocks.size());
            for (int i = 0; i < blocks.size(); i++) {
                counts.setAtIndex(JAVA_INT, i, blocks.get(i).count());
                offsets.setAtIndex(JAVA_LONG, i, blocks.get(i).offset());
                Calls.ABI.write(types, i, blocks.get(i).datatype().handle());
            }
            return make(
                    Block.basicOf(blocks),
                    "MPI_Type_create_struct",
                    blocks.size(),
                    counts.address(),
                    offsets.address(),
                    types.address());
        }
    }

    @Override
    public Shape shape() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bounds = arena.allocate(JAVA_LONG, 2);
            long extent = Calls.longResult("MPI_Type_get_extent", handle, bounds.address());
            long trueExtent = Calls.longResult("MPI_Type_get_true_extent", handle, bounds.address() + Long.BYTES);
            long size = Calls.longResult("MPI_Type_size_x", handle);
            return new Shape(
                    size, bounds.getAtIndex(JAVA_LONG, 0), extent, bounds.getAtIndex(JAVA_LONG, 1), trueExtent);
        }
    }

    @Override
    public Optional<Basic> basic() {
        return basic;
    }

    @Override
    public Datatype contiguous(int count) {
        return make("MPI_Type_contiguous", count, handle);
    }

    @Override
    public Datatype vector(int count, int blockLength, int stride) {
        return make("MPI_Type_vector", count, blockLength, stride, handle);
    }

    @Override
    public Datatype indexed(int[] blockLengths, int[] displacements) {
        if (blockLengths.length != displacements.length) {
            throw new IllegalArgumentException("Give one displacement for each block length.");
        }
        try (Arena arena = Arena.ofConfined()) {
            return make(
                    "MPI_Type_indexed",
                    blockLengths.length,
                    arena.allocateFrom(JAVA_INT, blockLengths).address(),
                    arena.allocateFrom(JAVA_INT, displacements).address(),
                    handle);
        }
    }

    @Override
    public Datatype subarray(int[] whole, int[] part, int[] start) {
        if (part.length != whole.length || start.length != whole.length) {
            throw new IllegalArgumentException("Give the whole, the part and the start the same number of dimensions.");
        }
        try (Arena arena = Arena.ofConfined()) {
            return make(
                    "MPI_Type_create_subarray",
                    whole.length,
                    arena.allocateFrom(JAVA_INT, whole).address(),
                    arena.allocateFrom(JAVA_INT, part).address(),
                    arena.allocateFrom(JAVA_INT, start).address(),
                    Constant.MPI_ORDER_C.value(),
                    handle);
        }
    }

    @Override
    public Datatype resized(long lowerBound, long extent) {
        return make("MPI_Type_create_resized", handle, lowerBound, extent);
    }

    @Override
    public Datatype commit() {
        Calls.onHandle("MPI_Type_commit", handle);
        return this;
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        if (owned != null) {
            owned.freed();
            owned = null;
            Calls.onHandle("MPI_Type_free", handle);
        }
    }

    private Datatype make(String constructor, long... arguments) {
        return make(basic, constructor, arguments);
    }

    private static Datatype make(Optional<Basic> basic, String constructor, long... arguments) {
        return new FfmDatatype(Calls.handleResult(constructor, arguments), basic, true);
    }
}
