package org.latencysuite.internal.team;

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
        return ranks.length <= 2
                ? Math.max(mine, exchange(mine))
                : maxOverTree(mine, FOR_EVER).orElseThrow();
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

    /** Returns every member's text on every member. It is for small teams. */
    public List<String> allGather(String mine) {
        List<String> all = new ArrayList<>();
        for (int member = 0; member < ranks.length; member++) {
            all.add(broadcast(member, mine));
        }
        return all;
    }

    /**
     * As {@link #max}, which the others may call instead, if they all turn up in time. If they don't, messages stay in
     * flight and the team is spent.
     */
    OptionalLong tryMax(long mine, Duration patience) {
        if (ranks.length != 2) {
            return maxOverTree(mine, patience.toNanos());
        }
        send(1 - index, mine);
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
            send(parent(), largest);
            ofAll = receive(parent(), patienceNanos);
        }
        for (int child = firstChild(); ofAll.isPresent() && child < endOfChildren(); child++) {
            send(child, ofAll.getAsLong());
        }
        return ofAll;
    }

    private void send(int member, long value) {
        numbers.putLong(0, value);
        comm.send(out, ranks[member], tag);
    }

    private OptionalLong receive(int member, long patienceNanos) {
        if (!sleeps && patienceNanos == FOR_EVER) {
            comm.recv(in, ranks[member], tag);
        } else {
            Requests requests = comm.mpi().requests(1);
            comm.irecv(in, ranks[member], tag, requests);
            if (!Mail.sleepOn(requests, patienceNanos)) {
                return OptionalLong.empty();
            }
        }
        return OptionalLong.of(numbers.getLong(Long.BYTES));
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
