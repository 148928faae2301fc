package org.latencysuite.ompi;

import java.util.Arrays;
import java.util.function.Function;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;

/** Persistent requests. */
final class OmpiPersistent implements Persistent {
    private final Prequest[] requests;

    OmpiPersistent(Part[] parts, Function<OmpiPart, Prequest> init) {
        requests = Arrays.stream(parts).map(part -> init.apply((OmpiPart) part)).toArray(Prequest[]::new);
        Jar.OPEN.addAndGet(requests.length);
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
            throw Jar.failure("MPI_Start", e);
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
            throw Jar.failure("MPI_Wait", e);
        }
    }

    @Override
    public void close() {
        for (Prequest request : requests) {
            Jar.run("MPI_Request_free", request::free);
            Jar.OPEN.decrementAndGet();
        }
    }
}
