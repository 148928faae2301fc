package org.latencysuite.transfers;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.Reduction;

/** The arguments of MPI's collectives, and their text. */
record CollectiveArguments(int root, Reduction reduction, boolean inPlace, int dimensions) {
    static final CollectiveArguments USUAL = new CollectiveArguments(0, Reduction.SUM, false, 2);

    static boolean hasRoot(Collective collective) {
        return EnumSet.of(Collective.BCAST, Collective.REDUCE, Collective.GATHER, Collective.SCATTER)
                .contains(collective);
    }

    static boolean reduces(Collective collective) {
        return EnumSet.of(Collective.REDUCE, Collective.ALLREDUCE, Collective.REDUCE_SCATTER_BLOCK, Collective.SCAN)
                .contains(collective);
    }

    /** Lists those that a collective takes. */
    static List<String> formsOf(Collective collective) {
        List<String> forms = new ArrayList<>();
        if (hasRoot(collective)) {
            forms.add("root=N");
        }
        if (reduces(collective)) {
            forms.add("sum|prod|min|max");
        }
        if (collective == Collective.NEIGHBOR_ALLTOALL) {
            forms.add("dims=N");
        } else if (collective != Collective.BARRIER && collective != Collective.BCAST) {
            forms.add("in_place");
        }
        return forms;
    }

    /** Returns these with the words' values, in any order. */
    CollectiveArguments with(List<String> words, Collective collective, String name) {
        List<String> left = formsOf(collective);
        String remedy = left.isEmpty()
                ? name + " takes no arguments."
                : name + " takes " + String.join(", ", left) + ", each once and after a colon.";
        CollectiveArguments all = this;
        for (String given : words) {
            String word = given.strip().toLowerCase(Locale.ROOT);
            int index = left.stream()
                    .map(form -> word.matches(form.replace("N", "\\d{1,6}")))
                    .toList()
                    .indexOf(true);
            if (index < 0) {
                throw new IllegalArgumentException("'" + given + "' doesn't fit. " + remedy);
            }
            all = switch (left.remove(index)) {
                case "root=N" -> new CollectiveArguments(number(word), all.reduction, all.inPlace, all.dimensions);
                case "dims=N" -> new CollectiveArguments(all.root, all.reduction, all.inPlace, number(word));
                case "in_place" -> new CollectiveArguments(all.root, all.reduction, true, all.dimensions);
                default ->
                    new CollectiveArguments(
                            all.root, Reduction.valueOf(word.toUpperCase(Locale.ROOT)), all.inPlace, all.dimensions);
            };
        }
        if (all.dimensions < 1 || all.dimensions > 8) {
            throw new IllegalArgumentException("A grid has from 1 to 8 dimensions, not " + all.dimensions + ".");
        }
        return all;
    }

    /** Returns the words for those that aren't at their defaults. */
    List<String> words() {
        return Stream.of(
                        root == USUAL.root ? "" : "root=" + root,
                        reduction == USUAL.reduction ? "" : reduction.name().toLowerCase(Locale.ROOT),
                        inPlace ? "in_place" : "",
                        dimensions == USUAL.dimensions ? "" : "dims=" + dimensions)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static int number(String word) {
        return Integer.parseInt(word.substring(word.indexOf('=') + 1));
    }
}
