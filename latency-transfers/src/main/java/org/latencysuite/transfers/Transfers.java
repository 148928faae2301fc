package org.latencysuite.transfers;

import static org.latencysuite.transfers.ActiveTarget.Access.GET;
import static org.latencysuite.transfers.ActiveTarget.Access.PUT;
import static org.latencysuite.transfers.ActiveTarget.Epoch.START_POST;
import static org.latencysuite.transfers.ActiveTarget.Epoch.WIN_FENCE;

import org.latencysuite.result.Pattern;
import org.latencysuite.spi.TransferPrimitive;

/** The built-in primitives. Each is a ping-pong unless it says otherwise. */
public final class Transfers {
    private Transfers() {}

    /** Returns {@code send_recv}: {@code MPI_Send} and {@code MPI_Recv}. */
    public static TransferPrimitive sendRecv() {
        return TwoSided.SEND_RECV;
    }

    /** Returns {@code sendrecv}: {@code MPI_Sendrecv} alone, with {@code MPI_PROC_NULL} in the unused half. */
    public static TransferPrimitive combinedSendrecv() {
        return TwoSided.SENDRECV;
    }

    /** Returns {@code isend_recv}: {@code MPI_Isend}, {@code MPI_Recv} and {@code MPI_Wait}. */
    public static TransferPrimitive isendRecv() {
        return TwoSided.ISEND_RECV;
    }

    /** Returns {@code send_irecv}: {@code MPI_Irecv}, {@code MPI_Send} and {@code MPI_Wait}. */
    public static TransferPrimitive sendIrecv() {
        return TwoSided.SEND_IRECV;
    }

    /** Returns {@code put_winfence}: {@code MPI_Put}, with one {@code MPI_Win_fence} for each direction. */
    public static TransferPrimitive putWinFence() {
        return new ActiveTarget(PUT, WIN_FENCE, Pattern.PING_PONG);
    }

    /** Returns {@code get_winfence}: {@code MPI_Get}, with one {@code MPI_Win_fence} for each direction. */
    public static TransferPrimitive getWinFence() {
        return new ActiveTarget(GET, WIN_FENCE, Pattern.PING_PONG);
    }

    /** Returns {@code put_startpost}: {@code MPI_Put} between start and complete, against post and wait. */
    public static TransferPrimitive putStartPost() {
        return new ActiveTarget(PUT, START_POST, Pattern.PING_PONG);
    }

    /** Returns {@code get_startpost}: {@code MPI_Get} between start and complete, against post and wait. */
    public static TransferPrimitive getStartPost() {
        return new ActiveTarget(GET, START_POST, Pattern.PING_PONG);
    }

    /** Returns {@code put_winfence_duplex}: both ranks put in one epoch. */
    public static TransferPrimitive putWinFenceDuplex() {
        return new ActiveTarget(PUT, WIN_FENCE, Pattern.DUPLEX);
    }

    /** Returns {@code get_winfence_duplex}: both ranks get in one epoch. */
    public static TransferPrimitive getWinFenceDuplex() {
        return new ActiveTarget(GET, WIN_FENCE, Pattern.DUPLEX);
    }

    /** Returns {@code put_startpost_duplex}: both ranks put in one epoch. */
    public static TransferPrimitive putStartPostDuplex() {
        return new ActiveTarget(PUT, START_POST, Pattern.DUPLEX);
    }

    /** Returns {@code get_startpost_duplex}: both ranks get in one epoch. */
    public static TransferPrimitive getStartPostDuplex() {
        return new ActiveTarget(GET, START_POST, Pattern.DUPLEX);
    }

    /** Returns {@code isend_irecv}: {@code MPI_Irecv}, {@code MPI_Isend} and a wait. */
    public static TransferPrimitive isendIrecv() {
        return TwoSided.ISEND_IRECV;
    }

    /** Returns {@code ssend_recv}: {@code MPI_Ssend} and {@code MPI_Recv}. */
    public static TransferPrimitive ssendRecv() {
        return TwoSided.SSEND_RECV;
    }

    /** Returns {@code bsend_recv}: {@code MPI_Bsend} and {@code MPI_Recv}. It attaches its own buffer. */
    public static TransferPrimitive bsendRecv() {
        return new BufferedSend();
    }

    /** Returns {@code rsend_recv}: {@code MPI_Rsend}, to an {@code MPI_Irecv} that was posted before. */
    public static TransferPrimitive rsendRecv() {
        return TwoSided.RSEND_RECV;
    }

    /** Returns {@code probe_recv}: {@code MPI_Send}, against {@code MPI_Probe} and {@code MPI_Recv}. */
    public static TransferPrimitive probeRecv() {
        return TwoSided.PROBE_RECV;
    }

    /**
     * Returns the partitioned transfer of MPI 4: so many partitions, or the most below that which divide the elements
     * evenly.
     */
    public static TransferPrimitive partitioned(int partitions) {
        return new Partitioned(partitions);
    }

    /** Returns {@code persistent}: {@code MPI_Start} and {@code MPI_Wait} on persistent requests. */
    public static TransferPrimitive persistent() {
        return TwoSided.PERSISTENT;
    }

    /** Returns {@code sendrecv_duplex}: both ranks exchange with {@code MPI_Sendrecv}. */
    public static TransferPrimitive sendrecvDuplex() {
        return TwoSided.SENDRECV_DUPLEX;
    }

    /** Returns {@code isend_irecv_duplex}: both ranks post a receive, start a send and wait for both. */
    public static TransferPrimitive isendIrecvDuplex() {
        return TwoSided.ISEND_IRECV_DUPLEX;
    }

    /** Returns {@code stream}: this many messages in flight, then an empty reply. OSU uses 64. */
    public static TransferPrimitive stream(int window) {
        return new Streaming(Pattern.STREAM, window, 0);
    }

    /**
     * Returns {@code stream:unmatched=N}: a stream whose receiver has so many other receives posted, which never match.
     */
    public static TransferPrimitive streamBehind(int window, int unmatched) {
        return new Streaming(Pattern.STREAM, window, unmatched);
    }

    /** Returns {@code stream_duplex}: this many messages in flight each way. */
    public static TransferPrimitive streamDuplex(int window) {
        return new Streaming(Pattern.STREAM_DUPLEX, window, 0);
    }

    /** Returns {@code put_lock}, one-way: lock, put, unlock. */
    public static TransferPrimitive putLock() {
        return new PassiveTarget(PassiveTarget.Kind.PUT_LOCK);
    }

    /** Returns {@code get_lock}, one-way: lock, get, unlock. */
    public static TransferPrimitive getLock() {
        return new PassiveTarget(PassiveTarget.Kind.GET_LOCK);
    }

    /** Returns {@code put_flush}, one-way: put and flush, under a lock that is held. */
    public static TransferPrimitive putFlush() {
        return new PassiveTarget(PassiveTarget.Kind.PUT_FLUSH);
    }

    /** Returns {@code get_flush}, one-way: get and flush, under a lock that is held. */
    public static TransferPrimitive getFlush() {
        return new PassiveTarget(PassiveTarget.Kind.GET_FLUSH);
    }

    /** Returns {@code accumulate}, one-way: add to the target and flush, for a datatype of one kind of number. */
    public static TransferPrimitive accumulate() {
        return new PassiveTarget(PassiveTarget.Kind.ACCUMULATE);
    }

    /** Returns {@code get_accumulate}, one-way: as {@link #accumulate}, and fetch what the target held. */
    public static TransferPrimitive getAccumulate() {
        return new PassiveTarget(PassiveTarget.Kind.GET_ACCUMULATE);
    }

    /** Returns {@code fetch_and_op}, one-way: fetch and add one number, and flush. */
    public static TransferPrimitive fetchAndOp() {
        return new PassiveTarget(PassiveTarget.Kind.FETCH_AND_OP);
    }

    /** Returns {@code compare_and_swap}, one-way: swap one integer, and flush. */
    public static TransferPrimitive compareAndSwap() {
        return new PassiveTarget(PassiveTarget.Kind.COMPARE_AND_SWAP);
    }

    /**
     * Returns a one-sided primitive with its window from {@code MPI_Win_allocate}, in place of {@code MPI_Win_create}.
     */
    public static TransferPrimitive allocating(TransferPrimitive oneSided) {
        return oneSided.withArguments(WindowCreation.ALLOCATE.arguments());
    }
}
