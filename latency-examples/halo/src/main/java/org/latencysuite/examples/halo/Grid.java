package org.latencysuite.examples.halo;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Basic;
import org.latencysuite.spi.DatatypeFactory;

/**
 * One rank's array of doubles, in C order: the last axis varies fastest.
 *
 * @param cells its extent along each of one to three axes, without ghosts
 * @param ghost how many ghost layers lie on each side
 */
public record Grid(List<Integer> cells, int ghost) {
    /** Reads the two arguments. */
    public static Grid of(List<String> arguments) {
        if (!String.join(" ", arguments).matches("\\d{1,9}([,x] ?\\d{1,9}){0,2} [1-9]\\d{0,5}")) {
            throw new IllegalArgumentException(
                    "halo takes a grid of one to three numbers, such as 512,512, and a number of ghost layers from 1 up, not "
                            + arguments + ".");
        }
        List<Integer> cells = Stream.of(arguments.get(0).split("[,x] ?", -1))
                .map(Integer::valueOf)
                .toList();
        int ghost = Integer.parseInt(arguments.get(1));
        if (Collections.min(cells) < ghost) {
            throw new IllegalArgumentException(
                    "The grid must have at least " + ghost + " cells each way, one for each ghost layer.");
        }
        return new Grid(cells, ghost);
    }

    int axes() {
        return cells.size();
    }

    /** Returns the extents with the ghosts. */
    int[] whole() {
        return cells.stream().mapToInt(count -> count + 2 * ghost).toArray();
    }

    long faceBytes(int axis) {
        return cells.stream().mapToLong(count -> count).reduce(Double.BYTES, Math::multiplyExact)
                / cells.get(axis)
                * ghost;
    }

    /**
     * Returns the layers across an axis from an index on: 0 for the near ghosts, the number of cells for the far face.
     */
    DatatypeFactory layers(int axis, int from) {
        int[] part = cells.stream().mapToInt(count -> count).toArray();
        int[] start = cells.stream().mapToInt(_ -> ghost).toArray();
        part[axis] = ghost;
        start[axis] = from;
        return Datatypes.subarray(Basic.DOUBLE, whole(), part, start);
    }
}
