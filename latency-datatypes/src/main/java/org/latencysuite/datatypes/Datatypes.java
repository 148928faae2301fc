package org.latencysuite.datatypes;

import java.lang.foreign.MemoryLayout;
import java.util.function.Function;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.DatatypeFactory;

/** The built-in datatypes. Sizes and extents are in bytes. */
public final class Datatypes {
    private Datatypes() {}

    /** Returns {@code byte}, the default. */
    public static DatatypeFactory bytes() {
        return Catalog.find(DatatypeFactory.class, "byte");
    }

    /** Returns {@code int}. */
    public static DatatypeFactory ints() {
        return new Fixed("int", "4 bytes, predefined", mpi -> mpi.datatype(Basic.INT));
    }

    /** Returns {@code long}, a 64-bit integer. */
    public static DatatypeFactory longs() {
        return new Fixed("long", "8 bytes, predefined", mpi -> mpi.datatype(Basic.LONG));
    }

    /** Returns {@code float}. */
    public static DatatypeFactory floats() {
        return new Fixed("float", "4 bytes, predefined", mpi -> mpi.datatype(Basic.FLOAT));
    }

    /** Returns {@code double}. */
    public static DatatypeFactory doubles() {
        return new Fixed("double", "8 bytes, predefined", mpi -> mpi.datatype(Basic.DOUBLE));
    }

    /** Returns {@code twocontint}: two contiguous ints. */
    public static DatatypeFactory twoContInt() {
        return new Fixed(
                "twocontint",
                "8 bytes: 2 contiguous ints",
                mpi -> mpi.datatype(Basic.INT).contiguous(2).commit());
    }

    /** Returns {@code twovecint_nogap}: a vector's block of two ints, with no gap before the next. */
    public static DatatypeFactory twoVecIntNoGap() {
        return new Fixed(
                "twovecint_nogap",
                "8 bytes: a vector's block of 2 ints",
                mpi -> mpi.datatype(Basic.INT).vector(1, 2, 2).commit());
    }

    /** Returns {@code twovecint_twointgap}: a block of two ints and a gap of two, so size 8 and extent 16. */
    public static DatatypeFactory twoVecIntTwoIntGap() {
        return new Fixed("twovecint_twointgap", "8 bytes in 16: a block of 2 ints, then a gap of 2", mpi -> {
            // A vector's extent ends with its last block, whatever the stride.
            try (Datatype block = mpi.datatype(Basic.INT).vector(1, 2, 4)) {
                return block.resized(0, 4L * Integer.BYTES).commit();
            }
        });
    }

    /** Returns {@code 92elements}: a struct of 92 blocks of chars, ints and doubles; size 11956, extent 11960. */
    public static DatatypeFactory ninetyTwoElements() {
        return new Fixed("92elements", "11956 bytes in 11960: a struct of 92 blocks", NinetyTwoElements::create);
    }

    /** Returns {@code hpl_types}: blocks of doubles, with {@code distance} doubles between them. */
    public static DatatypeFactory hpl(int blocks, int blockLength, int distance) {
        return new Hpl(blocks, blockLength, distance);
    }

    /** Returns {@code contiguous}: this many in a row. */
    public static DatatypeFactory contiguous(Basic basic, int count) {
        return TypeConstructor.CONTIGUOUS.of(basic, new int[] {count});
    }

    /** Returns {@code vector}: blocks of one length, whose starts are {@code stride} elements apart. */
    public static DatatypeFactory vector(Basic basic, int count, int blockLength, int stride) {
        return TypeConstructor.VECTOR.of(basic, new int[] {count}, new int[] {blockLength}, new int[] {stride});
    }

    /** Returns {@code indexed}: blocks of these lengths at these displacements, both in elements. */
    public static DatatypeFactory indexed(Basic basic, int[] blockLengths, int[] displacements) {
        return TypeConstructor.INDEXED.of(basic, blockLengths, displacements);
    }

    /** Returns {@code subarray}: a box within an array in C order. One element of it spans the whole array. */
    public static DatatypeFactory subarray(Basic basic, int[] whole, int[] part, int[] start) {
        return TypeConstructor.SUBARRAY.of(basic, whole, part, start);
    }

    /** Returns a struct that has a layout's values as its data and the layout's padding as its gaps. */
    public static DatatypeFactory struct(String name, MemoryLayout layout) {
        return new LayoutStruct(name, layout);
    }

    private record Fixed(String name, String summary, Function<Mpi, Datatype> builder) implements DatatypeFactory {
        @Override
        public Datatype create(Mpi mpi) {
            return builder.apply(mpi);
        }
    }
}
