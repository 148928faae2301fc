package org.latencysuite.datatypes;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.DatatypeFactory;

/** The datatypes that are one MPI constructor over a basic type. Each argument is a number or a list like 4x4x1. */
enum TypeConstructor {
    CONTIGUOUS("COUNT"),
    VECTOR("COUNT:BLOCK:STRIDE"),
    INDEXED("LENGTHxLENGTH...:STARTxSTART..."),
    SUBARRAY("WHOLE:PART:START");

    private final String parameters;

    TypeConstructor(String parameters) {
        this.parameters = parameters;
    }

    DatatypeFactory of(Basic basic, int[]... numbers) {
        return new Factory(
                this,
                basic,
                Arrays.stream(numbers)
                        .map(list -> Arrays.stream(list).boxed().toList())
                        .toList());
    }

    private String form() {
        return name().toLowerCase(Locale.ROOT) + ":TYPE:" + parameters;
    }

    private record Factory(TypeConstructor constructor, Basic basic, List<List<Integer>> numbers)
            implements DatatypeFactory {
        Factory {
            String problem = problem(constructor, numbers);
            if (problem != null) {
                throw new IllegalArgumentException("In " + constructor.form() + ", " + problem + ".");
            }
        }

        @Override
        public String name() {
            return constructor.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String summary() {
            return constructor.form() + ", by default " + label();
        }

        @Override
        public List<String> arguments() {
            return Stream.concat(
                            Stream.of(basic.name().toLowerCase(Locale.ROOT)),
                            numbers.stream()
                                    .map(list ->
                                            list.stream().map(String::valueOf).collect(Collectors.joining("x"))))
                    .toList();
        }

        @Override
        public DatatypeFactory withArguments(List<String> arguments) {
            Basic element;
            List<List<Integer>> lists;
            try {
                element = Basic.valueOf(arguments.getFirst().strip().toUpperCase(Locale.ROOT));
                lists = arguments.stream()
                        .skip(1)
                        .map(word -> Arrays.stream(word.split("[xX]", -1))
                                .map(String::strip)
                                .map(Integer::valueOf)
                                .toList())
                        .toList();
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Write " + constructor.form() + ", as in " + label()
                                + ". TYPE is byte, int, long, float or double, and"
                                + " the rest are whole numbers below 2^31; not " + arguments + ".",
                        e);
            }
            return new Factory(constructor, element, lists);
        }

        @Override
        public Datatype create(Mpi mpi) {
            Datatype element = mpi.datatype(basic);
            int[][] lists = numbers.stream()
                    .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                    .toArray(int[][]::new);
            Datatype built = switch (constructor) {
                case CONTIGUOUS -> element.contiguous(lists[0][0]);
                case VECTOR -> element.vector(lists[0][0], lists[1][0], lists[2][0]);
                case INDEXED -> element.indexed(lists[0], lists[1]);
                case SUBARRAY -> element.subarray(lists[0], lists[1], lists[2]);
            };
            return built.commit();
        }

        private static @Nullable String problem(TypeConstructor constructor, List<List<Integer>> lists) {
            int expected = constructor.parameters.split(":", -1).length;
            if (lists.size() != expected) {
                return "TYPE is followed by " + expected + " arguments, not " + lists.size();
            }
            int length = constructor == CONTIGUOUS || constructor == VECTOR
                    ? 1
                    : lists.getFirst().size();
            if (length == 0 || lists.stream().anyMatch(list -> list.size() != length)) {
                return length == 1 ? "each argument is one number" : "the lists must be of one length";
            }
            if (lists.getFirst().stream().anyMatch(number -> number < 1)
                    || (expected == 3 && Collections.min(lists.get(1)) < 1)) {
                return "counts and lengths must be at least 1";
            }
            if (constructor == VECTOR
                    && lists.get(0).getFirst() > 1
                    && Math.abs((long) lists.get(2).getFirst()) < lists.get(1).getFirst()) {
                return "STRIDE is from one block's start to the next, so it can't be less than BLOCK";
            }
            if (constructor == SUBARRAY) {
                if (IntStream.range(0, length)
                        .anyMatch(i -> lists.get(2).get(i) < 0
                                || lists.get(1).get(i)
                                        > lists.get(0).get(i) - lists.get(2).get(i))) {
                    return "the part must lie within the whole, with START counted from 0";
                }
                if (lists.getFirst().stream().mapToDouble(Integer::doubleValue).reduce(1, (a, b) -> a * b) > 0x1p56) {
                    return "the whole may have at most 2^56 elements";
                }
            }
            return null;
        }
    }
}
