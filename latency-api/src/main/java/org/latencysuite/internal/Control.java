package org.latencysuite.internal;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;

/** The library's own messages, on a communicator that no primitive sees. */
final class Control implements Peer, AutoCloseable {
    /** High, since {@code Link.direct} has to use it on an application's communicator. */
    private static final int TAG = 32_765;

    private final Mpi mpi;
    private final Comm comm;
    private final int partner;
    private final boolean first;
    private final Arena arena = Arena.ofConfined();
    private final ByteBuffer numbers;
    private final Part out;
    private final Part in;

    Control(Comm comm, int partner, boolean first) {
        this.mpi = comm.mpi();
        this.comm = comm;
        this.partner = partner;
        this.first = first;
        MemorySegment memory = arena.allocate(2 * Long.BYTES, Long.BYTES);
        this.numbers = memory.asByteBuffer();
        this.out = bytes(mpi, memory.asSlice(0, Long.BYTES));
        this.in = bytes(mpi, memory.asSlice(Long.BYTES));
    }

    @Override
    public boolean first() {
        return first;
    }

    @Override
    public long swap(long mine) {
        numbers.putLong(0, mine);
        swap(out, in);
        return numbers.getLong(Long.BYTES);
    }

    String swap(String mine) {
        byte[] text = mine.getBytes(UTF_8);
        return swapText(text, swap(text.length));
    }

    Map<String, String> swap(Map<String, String> mine) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, String> entry : mine.entrySet()) {
            text.append(entry.getKey()).append('\0');
            text.append(entry.getValue().replace('\0', ' ')).append('\0');
        }
        String[] words = swap(text.toString()).split("\0", -1);
        Map<String, String> theirs = new TreeMap<>();
        for (int i = 0; i + 1 < words.length; i += 2) {
            theirs.put(words[i], words[i + 1]);
        }
        return theirs;
    }

    /** Swaps texts if the partner turns up in time. If it doesn't, messages stay in flight and the link is spent. */
    Optional<String> trySwap(String mine, Duration patience) {
        byte[] text = mine.getBytes(UTF_8);
        numbers.putLong(0, text.length);
        Requests requests = mpi.requests(2);
        comm.irecv(in, partner, TAG, requests);
        comm.isend(out, partner, TAG, requests);
        return Mailbox.sleepOn(requests, patience.toNanos())
                ? Optional.of(swapText(text, numbers.getLong(Long.BYTES)))
                : Optional.empty();
    }

    /** Sends a message from this rank to itself. */
    void copy(Part from, Part to) {
        comm.sendrecv(from, comm.rank(), to, comm.rank(), TAG);
    }

    @Override
    public void close() {
        arena.close();
    }

    private String swapText(byte[] mine, long theirLength) {
        if (mine.length == 0 && theirLength == 0) {
            return "";
        }
        try (Arena scratch = Arena.ofConfined()) {
            MemorySegment theirs = scratch.allocate(theirLength);
            swap(bytes(mpi, scratch.allocateFrom(JAVA_BYTE, mine)), bytes(mpi, theirs));
            return new String(theirs.toArray(JAVA_BYTE), UTF_8);
        }
    }

    private void swap(Part mine, Part theirs) {
        if (first) {
            comm.send(mine, partner, TAG);
            comm.recv(theirs, partner, TAG);
        } else {
            comm.recv(theirs, partner, TAG);
            comm.send(mine, partner, TAG);
        }
    }

    static Part bytes(Mpi mpi, MemorySegment memory) {
        return mpi.part(memory, 0, Math.toIntExact(memory.byteSize()), mpi.datatype(Basic.BYTE));
    }
}
