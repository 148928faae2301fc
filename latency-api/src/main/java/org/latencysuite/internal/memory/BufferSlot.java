package org.latencysuite.internal.memory;

import java.util.List;
import java.util.Optional;
import org.latencysuite.mpi.Memory;

/**
 * Where one round's message lies.
 *
 * @param arrays the data as its datatype lays it out
 * @param base where in those the message starts
 * @param wire what the primitive works on: the arrays, or the packed data
 * @param heap the Java arrays that mirror the arrays, if there are any
 * @param owned what was allocated for this round alone
 */
record BufferSlot(Placed arrays, long base, Placed wire, Optional<Buffers> heap, List<Memory> owned) {
    /**
     * Buffers, and how far into each the first page starts. Memory that a primitive brings may begin anywhere.
     *
     * @param whole the buffers as the primitive knows them, so that displacements count from their start
     */
    record Placed(Buffers whole, long sendSkip, long receiveSkip) {
        Placed(Buffers aligned) {
            this(aligned, 0, 0);
        }

        /** Returns them from their first page on. */
        Buffers aligned() {
            return new Buffers(whole.send().asSlice(sendSkip), whole.receive().asSlice(receiveSkip));
        }
    }

    void free() {
        owned.forEach(Memory::close);
    }
}
