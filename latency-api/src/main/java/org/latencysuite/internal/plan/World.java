package org.latencysuite.internal.plan;

import java.util.List;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;

/** Two ranks of {@code MPI_COMM_WORLD}: the default communicator. */
public record World(int first, int second) implements CommunicatorFactory {
    public World {
        if (first < 0 || second < 0 || first == second) {
            throw new IllegalArgumentException(
                    "Name two different ranks, from 0 up, not " + first + " and " + second + ".");
        }
    }

    public World() {
        this(0, 1);
    }

    @Override
    public String name() {
        return "world";
    }

    @Override
    public String summary() {
        return "two ranks of MPI_COMM_WORLD; world:FIRST:SECOND, by default 0 and 1";
    }

    /** The ranks have their own place in a result, so they are no part of the label. */
    @Override
    public CommunicatorFactory withArguments(List<String> arguments) {
        if (arguments.size() != 2 || !arguments.stream().allMatch(rank -> rank.matches("\\d{1,9}"))) {
            throw new IllegalArgumentException("Name two ranks, as in world:0:1, not " + arguments + ".");
        }
        return new World(Integer.parseInt(arguments.get(0)), Integer.parseInt(arguments.get(1)));
    }

    @Override
    public Link open(Mpi mpi) {
        return Link.between(mpi.world(), first, second);
    }
}
