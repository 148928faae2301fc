package org.latencysuite.internal.plan;

import java.util.Optional;
import java.util.function.LongFunction;
import org.latencysuite.spi.DatatypeFactory;

/**
 * What a benchmark's messages hold.
 *
 * @param sent the datatype on the sending side
 * @param received that on the receiving side, if it is another
 * @param counts gives the numbers of elements to measure, for an element of so many bytes
 */
public record Payload(
        DatatypeFactory sent, Optional<DatatypeFactory> received, LongFunction<long[]> counts, Packing packing) {
    public Payload withDatatypes(DatatypeFactory toSend, Optional<DatatypeFactory> toReceive) {
        return new Payload(toSend, toReceive, counts, packing);
    }

    public Payload withCounts(LongFunction<long[]> other) {
        return new Payload(sent, received, other, packing);
    }

    public Payload withPacking(Packing other) {
        return new Payload(sent, received, counts, other);
    }

    public boolean isPacked() {
        return packing != Packing.BuiltIn.NONE;
    }

    public String datatypeLabel() {
        return sent.label() + (received.isEmpty() ? "" : "/" + received.get().label());
    }
}
