package org.latencysuite.comms;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.Link;

/** {@code MPI_Comm_spawn}: the parent's side with a main class, the child's without. */
record Spawn(@Nullable String main, List<String> mainArguments) implements CommunicatorFactory {
    @Override
    public String name() {
        return "spawn";
    }

    @Override
    public String summary() {
        return "a process started with MPI_Comm_spawn";
    }

    @Override
    public String advice() {
        return "The spawned program has to start MPI and open Communicators.parent(), and MPI needs a free slot for it.";
    }

    @Override
    public Link open(Mpi mpi) {
        if (main == null) {
            Comm parent = mpi.parent()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "this process has no parent. Start the program that spawns it instead."));
            return Link.across(parent, false).owning(parent);
        }
        List<String> command = JavaCommand.likeThisJvm(main)
                .withProperty(Mpi.BINDING_PROPERTY, mpi.binding())
                .withArguments(mainArguments)
                .asSpawned();
        String host = System.getProperty(JavaCommand.SPAWN_HOST_PROPERTY);
        return Meeting.timed(true, () -> mpi.world().spawn(command, host == null ? Map.of() : Map.of("host", host)));
    }
}
