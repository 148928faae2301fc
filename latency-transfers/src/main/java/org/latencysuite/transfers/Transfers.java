package org.latencysuite.transfers;

import org.latencysuite.result.Pattern;
import org.latencysuite.spi.TransferPrimitive;

import static org.latencysuite.transfers.ActiveTarget.Access.GET;
import static org.latencysuite.transfers.ActiveTarget.Access.PUT;
import static org.latencysuite.transfers.ActiveTarget.Epoch.START_POST;
import static org.latencysuite.transfers.ActiveTarget.Epoch.WIN_FENCE;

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
}
