package org.latencysuite.datatypes;

import java.util.List;
import java.util.stream.Stream;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.DatatypeFactory;

/** Blocks of doubles with gaps between them, as HPL sends the columns of a panel. */
record Hpl(int blocks, int blockLength, int distance) implements DatatypeFactory {
    private static final String FORM = "hpl_types:BLOCKS:LENGTH:DISTANCE";

    Hpl {
        if (blocks < 1 || blockLength < 1 || distance < 0 || (long) blockLength + distance > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("In " + FORM + ", BLOCKS and LENGTH are at least 1, DISTANCE is at least"
                    + " 0, and LENGTH and DISTANCE together are below 2^31.");
        }
    }

    @Override
    public String name() {
        return "hpl_types";
    }

    @Override
    public String summary() {
        return "blocks of doubles with gaps; " + FORM + ", by default 4:8:2";
    }

    @Override
    public List<String> arguments() {
        return Stream.of(blocks, blockLength, distance).map(String::valueOf).toList();
    }

    @Override
    public DatatypeFactory withArguments(List<String> arguments) {
        if (arguments.size() != 3 || !arguments.stream().allMatch(word -> word.matches("\\d{1,9}"))) {
            throw new IllegalArgumentException(
                    "hpl_types takes three whole numbers, as in " + FORM + ", not " + arguments + ".");
        }
        int[] numbers = arguments.stream().mapToInt(Integer::parseInt).toArray();
        return new Hpl(numbers[0], numbers[1], numbers[2]);
    }

    @Override
    public Datatype create(Mpi mpi) {
        return mpi.datatype(Basic.DOUBLE)
                .vector(blocks, blockLength, blockLength + distance)
                .commit();
    }
}
