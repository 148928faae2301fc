package org.latencysuite.internal.plan;

import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.DatatypeFactory;

/** The default datatype. */
public record Bytes() implements DatatypeFactory {
    @Override
    public String name() {
        return "byte";
    }

    @Override
    public String summary() {
        return "1 byte, predefined";
    }

    @Override
    public Datatype create(Mpi mpi) {
        return mpi.datatype(Basic.BYTE);
    }
}
