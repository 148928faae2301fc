package org.latencysuite.ompi;

import java.util.Arrays;
import mpi.MPIException;
import mpi.Request;
import org.latencysuite.mpi.Requests;

/** An array of requests, of which the first few are in flight. */
final class OmpiRequests implements Requests {
    private final Request[] array;
    private int used;

    OmpiRequests(int capacity) {
        array = new Request[capacity];
    }

    void add(Request request) {
        if (used == array.length) {
            throw new IllegalStateException("There is room for " + used + " requests in flight. Ask for more.");
        }
        array[used++] = request;
    }

    @Override
    public void await() {
        try {
            if (used == 1) {
                array[0].waitFor();
            } else {
                Request.waitAll(inFlight());
            }
            used = 0;
        } catch (MPIException e) {
            throw JarCalls.failure(used == 1 ? "MPI_Wait" : "MPI_Waitall", e);
        }
    }

    @Override
    public boolean test() {
        if (JarCalls.get("MPI_Testall", () -> Request.testAll(inFlight()))) {
            used = 0;
        }
        return used == 0;
    }

    @Override
    public int awaitAny() {
        try {
            int index = Math.max(-1, Request.waitAny(inFlight()));
            used = index < 0 ? 0 : used;
            return index;
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Waitany", e);
        }
    }

    @Override
    public void cancel() {
        for (Request request : inFlight()) {
            JarCalls.run("MPI_Cancel", request::cancel);
        }
        await();
    }

    private Request[] inFlight() {
        return used == array.length ? array : Arrays.copyOf(array, used);
    }
}
