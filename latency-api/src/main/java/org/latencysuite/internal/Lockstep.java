package org.latencysuite.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.latencysuite.mpi.Comm;

/** The partner, and through a communicator of them all, the other pairs that measure at the same time. */
record Lockstep(Control partner, Comm all) implements Peer {
    @Override
    public boolean first() {
        return partner.first();
    }

    @Override
    public long swap(long mine) {
        return partner.swap(mine);
    }

    @Override
    public long most(long mine) {
        return all.max(mine);
    }

    @Override
    public long mostOfPairs(long ours) {
        return all.max(ours);
    }

    /** Returns one of the texts that aren't empty, the same on every rank, or the empty one. */
    String anyText(String mine) {
        int speaker = (int) all.max(mine.isEmpty() ? -1 : all.rank());
        return speaker < 0 ? "" : new String(new Mailbox(all).share(speaker, mine.getBytes(UTF_8)), UTF_8);
    }
}
