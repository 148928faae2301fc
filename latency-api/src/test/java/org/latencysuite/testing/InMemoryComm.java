package org.latencysuite.testing;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Receiver;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.mpi.Requests;
import org.latencysuite.mpi.Window;

/** A communicator of threads. Every send is eager. */
final class InMemoryComm implements Comm {
    private static final int COLLECTIVE = -1;

    private final InMemoryMpi mpi;
    private final Network network;
    /** The same on all its ranks, and on no other communicator's. */
    private final String name;

    private final List<Integer> worldRanks;
    private final int worldRank;
    private int children;

    /** A queue for each communicator, sender, receiver and tag. */
    static final class Network {
        private final Map<List<Object>, BlockingQueue<byte[]>> queues = new ConcurrentHashMap<>();

        BlockingQueue<byte[]> queue(Object... key) {
            return queues.computeIfAbsent(List.of(key), _ -> new LinkedBlockingQueue<>());
        }
    }

    static final class Receives implements Requests {
        private final Deque<Map.Entry<Part, BlockingQueue<byte[]>>> pending = new ArrayDeque<>();

        @Override
        public void await() {
            for (; !pending.isEmpty(); pending.remove()) {
                elements(pending.peek().getKey()).write(take(pending.peek().getValue()));
            }
        }

        @Override
        public int awaitAny() {
            throw InMemoryMpi.lacking();
        }

        @Override
        public void cancel() {
            throw InMemoryMpi.lacking();
        }

        @Override
        public boolean test() {
            for (; !pending.isEmpty() && !pending.peek().getValue().isEmpty(); pending.remove()) {
                elements(pending.peek().getKey()).write(take(pending.peek().getValue()));
            }
            return pending.isEmpty();
        }
    }

    InMemoryComm(InMemoryMpi mpi, Network network, String name, List<Integer> worldRanks, int worldRank) {
        this.mpi = mpi;
        this.network = network;
        this.name = name;
        this.worldRanks = worldRanks;
        this.worldRank = worldRank;
    }

    @Override
    public Mpi mpi() {
        return mpi;
    }

    @Override
    public int rank() {
        return worldRanks.indexOf(worldRank);
    }

    @Override
    public int size() {
        return worldRanks.size();
    }

    @Override
    public boolean isInter() {
        return false;
    }

    @Override
    public void send(Part part, int to, int tag) {
        network.queue(name, rank(), to, tag).add(elements(part).read());
    }

    @Override
    public void recv(Part part, int from, int tag) {
        elements(part).write(take(network.queue(name, from, rank(), tag)));
    }

    @Override
    public void sendrecv(Part outgoing, int to, Part incoming, int from, int tag) {
        send(outgoing, to, tag);
        recv(incoming, from, tag);
    }

    @Override
    public void isend(Part part, int to, int tag, Requests requests) {
        send(part, to, tag);
    }

    @Override
    public void irecv(Part part, int from, int tag, Requests requests) {
        ((Receives) requests).pending.add(Map.entry(part, network.queue(name, from, rank(), tag)));
    }

    @Override
    public void pack(Part data, MemorySegment packed) {
        packed.copyFrom(MemorySegment.ofArray(elements(data).read()));
    }

    @Override
    public void unpack(MemorySegment packed, Part data) {
        elements(data).write(packed.toArray(JAVA_BYTE));
    }

    @Override
    public long max(long value) {
        return Collections.max(allGather(value));
    }

    @Override
    public Comm dup(Map<String, String> hints) {
        return split(0, rank());
    }

    @Override
    public Comm split(int colour, int key) {
        List<Long> colours = allGather(colour);
        List<Long> keys = allGather(key);
        return child(
                name + "/" + children++ + ":" + colour,
                IntStream.range(0, size())
                        .filter(rank -> colours.get(rank) == colour)
                        .boxed()
                        .sorted(Comparator.comparing(keys::get))
                        .map(worldRanks::get)
                        .toList());
    }

    /** It is good only for {@link #merge}, so it is the two ranks as an intra-communicator. */
    @Override
    public Comm interWith(int partner, int tag) {
        List<Integer> two =
                Stream.of(worldRank, worldRanks.get(partner)).sorted().toList();
        return child(name + "/" + two, two);
    }

    @Override
    public Comm merge(boolean high) {
        return split(0, high ? 1 : 0);
    }

    @Override
    public void close() {
        mpi.openObjects--;
    }

    @Override
    public Persistent prepare(CollectiveCall call) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public void reduceLocal(Part operand, Part result, Reduction reduction) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Comm grid(int[] extents, boolean[] periodic) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public void bsend(Part part, int to, int tag) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public void rsend(Part part, int to, int tag) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Receiver receiver() {
        throw InMemoryMpi.lacking();
    }

    @Override
    public void barrier() {
        throw InMemoryMpi.lacking();
    }

    @Override
    public int remoteSize() {
        throw InMemoryMpi.lacking();
    }

    @Override
    public void ssend(Part part, int to, int tag) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Persistent sendInit(Part[] parts, int to, int[] tags) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Persistent recvInit(Part[] parts, int from, int[] tags) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Comm spawn(List<String> command, Map<String, String> hints) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Comm accept(String port) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Comm connect(String port) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Window window(MemorySegment memory, Map<String, String> hints) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public Window allocateWindow(long bytes, Map<String, String> hints) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public long handle() {
        throw InMemoryMpi.lacking();
    }

    private Comm child(String childName, List<Integer> members) {
        mpi.openObjects++;
        return new InMemoryComm(mpi, network, childName, members, worldRank);
    }

    private List<Long> allGather(long mine) {
        for (int to = 0; to < size(); to++) {
            network.queue(name, rank(), to, COLLECTIVE)
                    .add(ByteBuffer.allocate(Long.BYTES).putLong(mine).array());
        }
        return IntStream.range(0, size())
                .mapToObj(from -> ByteBuffer.wrap(take(network.queue(name, from, rank(), COLLECTIVE)))
                        .getLong())
                .toList();
    }

    private static InMemoryDatatype.Elements elements(Part part) {
        return (InMemoryDatatype.Elements) part;
    }

    private static byte[] take(BlockingQueue<byte[]> queue) {
        try {
            return queue.take();
        } catch (InterruptedException e) {
            throw new IllegalStateException("The test is over.", e);
        }
    }
}
