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
enum Built {
    CONTIGUOUS("COUNT"),
    VECTOR("COUNT:BLOCK:STRIDE"),
    INDEXED("LENGTHxLENGTH...:STARTxSTART..."),
    SUBARRAY("WHOLE:PART:START");

    private final String parameters;

    Built(String parameters) {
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

    private record Factory(Built kind, Basic basic, List<List<Integer>> numbers) implements DatatypeFactory {
        Factory {
            String problem = problem(kind, numbers);
            if (problem != null) {
                throw new IllegalArgumentException("In " + kind.form() + ", " + problem + ".");
            }
        }

        @Override
        public String name() {
            return kind.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String summary() {
            return kind.form() + ", by default " + label();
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
                        "Write " + kind.form() + ", as in " + label()
                                + ". TYPE is byte, int, long, float or double, and"
                                + " the rest are whole numbers below 2^31; not " + arguments + ".",
                        e);
            }
            return new Factory(kind, element, lists);
        }

        @Override
        public Datatype create(Mpi mpi) {
            Datatype element = mpi.datatype(basic);
            int[][] n = numbers.stream()
                    .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                    .toArray(int[][]::new);
            Datatype built = switch (kind) {
                case CONTIGUOUS -> element.contiguous(n[0][0]);
                case VECTOR -> element.vector(n[0][0], n[1][0], n[2][0]);
                case INDEXED -> element.indexed(n[0], n[1]);
                case SUBARRAY -> element.subarray(n[0], n[1], n[2]);
            };
            return built.commit();
        }

        private static @Nullable String problem(Built kind, List<List<Integer>> n) {
            int expected = kind.parameters.split(":", -1).length;
            if (n.size() != expected) {
                return "TYPE is followed by " + expected + " arguments, not " + n.size();
            }
            int length = kind == CONTIGUOUS || kind == VECTOR ? 1 : n.getFirst().size();
            if (length == 0 || n.stream().anyMatch(list -> list.size() != length)) {
                return length == 1 ? "each argument is one number" : "the lists must be of one length";
            }
            if (n.getFirst().stream().anyMatch(number -> number < 1)
                    || (expected == 3 && Collections.min(n.get(1)) < 1)) {
                return "counts and lengths must be at least 1";
            }
            if (kind == VECTOR
                    && n.get(0).getFirst() > 1
                    && Math.abs((long) n.get(2).getFirst()) < n.get(1).getFirst()) {
                return "STRIDE is from one block's start to the next, so it can't be less than BLOCK";
            }
            if (kind == SUBARRAY) {
                if (IntStream.range(0, length)
                        .anyMatch(i -> n.get(2).get(i) < 0
                                || n.get(1).get(i) > n.get(0).get(i) - n.get(2).get(i))) {
                    return "the part must lie within the whole, with START counted from 0";
                }
                if (n.getFirst().stream().mapToDouble(Integer::doubleValue).reduce(1, (a, b) -> a * b) > 0x1p56) {
                    return "the whole may have at most 2^56 elements";
                }
            }
            return null;
        }
    }
}
