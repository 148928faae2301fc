package org.latencysuite.internal.plan;

import java.util.Locale;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.DatatypeFactory;

/** The datatype of a benchmark that names none. It follows the primitive. */
public record UsualDatatype(Basic basic) implements DatatypeFactory {
    public static UsualDatatype of(Operation operation) {
        boolean reduces = operation instanceof Operation.OfGroup(CollectivePrimitive collective)
                && collective.reduction().isPresent();
        return new UsualDatatype(reduces ? Basic.FLOAT : Basic.BYTE);
    }

    @Override
    public String name() {
        return basic.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Datatype create(Mpi mpi) {
        return mpi.datatype(basic);
    }
}
