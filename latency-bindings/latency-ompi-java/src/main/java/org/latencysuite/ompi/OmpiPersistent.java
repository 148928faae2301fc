package org.latencysuite.ompi;

import java.util.Arrays;
import java.util.function.BiFunction;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;

/** Persistent requests. */
final class OmpiPersistent implements Persistent {
    private final Prequest[] requests;
    private final OpenObjects.Entry entry;

    OmpiPersistent(Part[] parts, int[] tags, BiFunction<OmpiPart, Integer, Prequest> init) {
        requests = new Prequest[parts.length];
        Arrays.setAll(requests, i -> init.apply((OmpiPart) parts[i], tags[i]));
        entry = OpenObjects.add("a persistent request");
    }

    @Override
    public void start() {
        try {
            if (requests.length == 1) {
                requests[0].start();
            } else {
                Prequest.startAll(requests);
            }
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Start", e);
        }
    }

    @Override
    public void await() {
        try {
            if (requests.length == 1) {
                requests[0].waitFor();
            } else {
                Request.waitAll(requests);
            }
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Wait", e);
        }
    }

    @Override
    public void close() {
        for (Prequest request : requests) {
            JarCalls.run("MPI_Request_free", request::free);
        }
        entry.freed();
    }
}
