package org.latencysuite.internal.team;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;

/**
 * Some ranks of a private communicator that act together; a pair is a team of two. Member 0 leads. Unless a method says
 * otherwise, every member calls it, in the same order.
 */
public final class Team implements AutoCloseable {
    /** High, since {@code Link.direct} has to use it on an application's communicator. */
    private static final int SPINNING_TAG = 32_765;

    private static final int SLEEPING_TAG = 32_764;
    private static final long FOR_EVER = Long.MAX_VALUE;

    private final Comm comm;
    private final int[] ranks;
    private final int index;
    private final boolean sleeps;
    private final int tag;
    /** The members form a tree. That of sleepers is wide, since each level adds a nap. */
    private final int fanOut;

    private final Mail mail;
    private final Arena arena = Arena.ofConfined();
    private final ByteBuffer numbers;
    private final Part out;
    private final Part in;
    private MemorySegment manyNumbers = MemorySegment.NULL;

    private Team(Comm comm, int[] ranks, int index, boolean sleeps, int tag) {
        this.comm = comm;
        this.ranks = ranks.clone();
        this.index = index;
        this.sleeps = sleeps;
        this.tag = tag;
        this.fanOut = sleeps ? 32 : 4;
        this.mail = new Mail(comm, tag, sleeps);
        MemorySegment memory = arena.allocate(2 * Long.BYTES, Long.BYTES);
        this.numbers = memory.asByteBuffer();
        this.out = Mail.bytes(comm, memory.asSlice(0, Long.BYTES));
        this.in = Mail.bytes(comm, memory.asSlice(Long.BYTES));
    }

    /** Returns member {@code index} of a team that measures, and so answers at once. */
    public static Team spinning(Comm comm, int[] ranks, int index) {
        return new Team(comm, ranks, index, false, SPINNING_TAG);
    }

    /** Returns a member of a team that measures although it has fewer cores than members. Waiting gives the core up. */
    static Team sharingCores(Comm comm, int[] ranks, int index) {
        return new Team(comm, ranks, index, true, SPINNING_TAG);
    }

    /** Returns a member of a team some of whose members sit out. They sleep, since others may need their cores. */
    static Team sleeping(Comm comm, int[] ranks, int index) {
        return new Team(comm, ranks, index, ranks.length > 2, SLEEPING_TAG);
    }

    public int size() {
        return ranks.length;
    }

    public int index() {
        return index;
    }

    /** Returns a member's rank in the communicator. */
    public int rankOf(int member) {
        return ranks[member];
    }

    public boolean leads() {
        return index == 0;
    }

    /**
     * In a pair, gives the partner a number and returns the partner's. The leader sends and then the other replies, so
     * it is also a handshake: when it returns on the leader, the other has already moved on.
     */
    public long exchange(long mine) {
        if (ranks.length == 1) {
            return mine;
        }
        int partner = ranks[1 - index];
        numbers.putLong(0, mine);
        if (index == 0) {
            comm.send(out, partner, tag);
            comm.recv(in, partner, tag);
        } else {
            comm.recv(in, partner, tag);
            comm.send(out, partner, tag);
        }
        return numbers.getLong(Long.BYTES);
    }

    /** Returns the largest of all members' values. */
    public long max(long mine) {
        // A pair's handshake is compiled already, and this is called around every sample.
        return ranks.length <= 2 && !sleeps
                ? Math.max(mine, exchange(mine))
                : maxOverTree(mine, FOR_EVER).orElseThrow();
    }

    /**
     * Replaces the first {@code count} numbers by their maxima over all members, and as many after them by their sums.
     */
    public void maximaAndSums(long[] mine, int count) {
        long bytes = 2L * count * Long.BYTES;
        if (manyNumbers.byteSize() < bytes) {
            manyNumbers = arena.allocate(JAVA_LONG, mine.length);
        }
        Part all = Mail.bytes(comm, manyNumbers.asSlice(0, bytes));
        for (int child = firstChild(); child < endOfChildren(); child++) {
            receive(all, child, FOR_EVER);
            for (int i = 0; i < count; i++) {
                mine[i] = Math.max(mine[i], manyNumbers.getAtIndex(JAVA_LONG, i));
                mine[count + i] += manyNumbers.getAtIndex(JAVA_LONG, count + i);
            }
        }
        MemorySegment.copy(mine, 0, manyNumbers, JAVA_LONG, 0, 2 * count);
        if (!leads()) {
            comm.send(all, ranks[parent()], tag);
            receive(all, parent(), FOR_EVER);
            MemorySegment.copy(manyNumbers, JAVA_LONG, 0, mine, 0, 2 * count);
        }
        for (int child = firstChild(); child < endOfChildren(); child++) {
            comm.send(all, ranks[child], tag);
        }
    }

    /** Has the leader send a message to one member, and that answer. The others do nothing. */
    public void handshakeWith(int member) {
        if (leads()) {
            sendTo(member, 0);
            receiveFrom(member);
        } else if (index == member) {
            sendTo(0, receiveFrom(0));
        }
    }

    public long min(long mine) {
        return -max(-mine);
    }

    /** Returns whether it is so on any member. */
    public boolean any(boolean here) {
        return max(here ? 1 : 0) != 0;
    }

    public void barrier() {
        max(0);
    }

    /** Returns the leader's value. */
    public long broadcast(long ofLeader) {
        return max(leads() ? ofLeader : Long.MIN_VALUE);
    }

    /** Returns one member's text. */
    public String broadcast(int from, String ofThatMember) {
        if (index == from && !leads()) {
            mail.send(ranks[0], ofThatMember);
        }
        String text = !leads() ? mail.receive(ranks[parent()]) : from == 0 ? ofThatMember : mail.receive(ranks[from]);
        for (int child = firstChild(); child < endOfChildren(); child++) {
            mail.send(ranks[child], text);
        }
        return text;
    }

    /** Returns every member's text on the leader, and none on the others. */
    public List<String> gather(String mine) {
        if (!leads()) {
            mail.send(ranks[0], mine);
            return List.of();
        }
        List<String> all = new ArrayList<>(List.of(mine));
        for (int member = 1; member < ranks.length; member++) {
            all.add(mail.receive(ranks[member]));
        }
        return all;
    }

    /** Returns every member's text on every member. None may have a NUL. */
    public List<String> allGather(String mine) {
        return List.of(broadcast(0, String.join("\0", gather(mine))).split("\0", -1));
    }

    /**
     * As {@link #max}, which the others may call instead, if they all turn up in time. If they don't, messages stay in
     * flight and the team is spent.
     */
    OptionalLong tryMax(long mine, Duration patience) {
        if (ranks.length != 2) {
            return maxOverTree(mine, patience.toNanos());
        }
        sendTo(1 - index, mine);
        OptionalLong theirs = receive(1 - index, patience.toNanos());
        return theirs.isEmpty() ? theirs : OptionalLong.of(Math.max(mine, theirs.getAsLong()));
    }

    @Override
    public void close() {
        arena.close();
    }

    private OptionalLong maxOverTree(long mine, long patienceNanos) {
        long largest = mine;
        for (int child = firstChild(); child < endOfChildren(); child++) {
            OptionalLong ofChild = receive(child, patienceNanos);
            if (ofChild.isEmpty()) {
                return ofChild;
            }
            largest = Math.max(largest, ofChild.getAsLong());
        }
        OptionalLong ofAll = OptionalLong.of(largest);
        if (!leads()) {
            sendTo(parent(), largest);
            ofAll = receive(parent(), patienceNanos);
        }
        for (int child = firstChild(); ofAll.isPresent() && child < endOfChildren(); child++) {
            sendTo(child, ofAll.getAsLong());
        }
        return ofAll;
    }

    /** Involves only the two. */
    void sendTo(int member, long value) {
        numbers.putLong(0, value);
        comm.send(out, ranks[member], tag);
    }

    long receiveFrom(int member) {
        return receive(member, FOR_EVER).orElseThrow();
    }

    private OptionalLong receive(int member, long patienceNanos) {
        return receive(in, member, patienceNanos) ? OptionalLong.of(numbers.getLong(Long.BYTES)) : OptionalLong.empty();
    }

    private boolean receive(Part into, int member, long patienceNanos) {
        if (!sleeps && patienceNanos == FOR_EVER) {
            comm.recv(into, ranks[member], tag);
            return true;
        }
        Requests requests = comm.mpi().requests(1);
        comm.irecv(into, ranks[member], tag, requests);
        return Mail.sleepOn(requests, patienceNanos);
    }

    private int parent() {
        return (index - 1) / fanOut;
    }

    private int firstChild() {
        return index * fanOut + 1;
    }

    private int endOfChildren() {
        return Math.min(ranks.length, firstChild() + fanOut);
    }
}
