package org.latencysuite.datatypes;

import java.lang.foreign.AddressLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.UnionLayout;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.DatatypeFactory;

/** A struct type derived from a memory layout. Values that MPI's vocabulary here lacks, such as shorts, go as bytes. */
record LayoutStruct(String name, MemoryLayout layout) implements DatatypeFactory {
    private static final Map<Class<?>, Basic> BASICS =
            Map.of(int.class, Basic.INT, long.class, Basic.LONG, float.class, Basic.FLOAT, double.class, Basic.DOUBLE);

    @Override
    public Datatype create(Mpi mpi) {
        List<Datatype.Block> blocks = new ArrayList<>();
        flatten(mpi, layout, 0, blocks);
        try (Datatype struct = mpi.struct(blocks)) {
            return struct.resized(0, layout.byteSize()).commit();
        }
    }

    private static void flatten(Mpi mpi, MemoryLayout layout, long offset, List<Datatype.Block> blocks) {
        switch (layout) {
            case PaddingLayout _ -> {}
            case AddressLayout _, UnionLayout _ ->
                throw new IllegalArgumentException(
                        "a pointer or a union can't be sent: " + layout + ". Make it padding.");
            case ValueLayout value -> blocks.add(block(mpi, value, 1, offset));
            case SequenceLayout array
            when array.elementLayout() instanceof ValueLayout value && !(value instanceof AddressLayout) ->
                blocks.add(block(mpi, value, array.elementCount(), offset));
            case SequenceLayout array -> {
                for (long i = 0; i < array.elementCount(); i++) {
                    flatten(
                            mpi,
                            array.elementLayout(),
                            offset + i * array.elementLayout().byteSize(),
                            blocks);
                }
            }
            case StructLayout struct -> {
                long at = offset;
                for (MemoryLayout member : struct.memberLayouts()) {
                    flatten(mpi, member, at, blocks);
                    at += member.byteSize();
                }
            }
        }
    }

    private static Datatype.Block block(Mpi mpi, ValueLayout value, long count, long offset) {
        Basic basic = BASICS.getOrDefault(value.carrier(), Basic.BYTE);
        return new Datatype.Block(
                Math.toIntExact(basic == Basic.BYTE ? count * value.byteSize() : count), offset, mpi.datatype(basic));
    }
}
