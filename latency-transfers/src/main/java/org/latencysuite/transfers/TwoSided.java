package org.latencysuite.transfers;

import java.util.function.Function;
import org.latencysuite.mpi.Receiver;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A primitive made of sends and receives. Each has its own class of round, so the JIT compiles each apart. */
record TwoSided(String name, String summary, Pattern pattern, Function<TwoSidedCalls, Round> round)
        implements TransferPrimitive {
    static final TwoSided SEND_RECV = pingPong("send_recv", "Send, Recv", SendRecv::new);
    static final TwoSided SENDRECV =
            pingPong("sendrecv", "Sendrecv, with MPI_PROC_NULL in one half", CombinedSendrecv::new);
    static final TwoSided ISEND_RECV = pingPong("isend_recv", "Isend, Recv, Wait", IsendRecv::new);
    static final TwoSided SEND_IRECV = pingPong("send_irecv", "Irecv, Send, Wait", SendIrecv::new);
    static final TwoSided ISEND_IRECV = pingPong("isend_irecv", "Irecv, Isend, Wait", IsendIrecv::new);
    static final TwoSided SSEND_RECV = pingPong("ssend_recv", "Ssend, Recv", SsendRecv::new);
    static final TwoSided RSEND_RECV =
            pingPong("rsend_recv", "Rsend, to an Irecv that was posted before; Wait", RsendRecv::new);
    static final TwoSided PROBE_RECV =
            pingPong("probe_recv", "Send; Probe, Recv", calls -> new ProbeRecv(calls, calls.receiver()));
    static final TwoSided PERSISTENT =
            pingPong("persistent", "Start and Wait, on Send_init and Recv_init", TwoSidedCalls::persistent);
    static final TwoSided SENDRECV_DUPLEX =
            new TwoSided("sendrecv_duplex", "Sendrecv", Pattern.DUPLEX, SendrecvDuplex::new);
    static final TwoSided ISEND_IRECV_DUPLEX =
            new TwoSided("isend_irecv_duplex", "Irecv, Isend, Waitall", Pattern.DUPLEX, IsendIrecvDuplex::new);

    private static TwoSided pingPong(String name, String summary, Function<TwoSidedCalls, Round> round) {
        return new TwoSided(name, summary, Pattern.PING_PONG, round);
    }

    @Override
    public Transfer open(Channel channel) {
        return message -> round.apply(new TwoSidedCalls(channel, message));
    }

    private record SendRecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            if (calls.first()) {
                calls.send();
            } else {
                calls.recv();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.recv();
            } else {
                calls.send();
            }
        }
    }

    private record CombinedSendrecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            calls.sendrecv(calls.first(), !calls.first());
        }

        @Override
        public void finish() {
            calls.sendrecv(!calls.first(), calls.first());
        }
    }

    private record IsendRecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            if (calls.first()) {
                calls.isend();
            } else {
                calls.recv();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.recv();
            } else {
                calls.isend();
            }
            calls.await();
        }
    }

    private record SendIrecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            calls.irecv();
            if (calls.first()) {
                calls.send();
            } else {
                calls.await();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.await();
            } else {
                calls.send();
            }
        }
    }

    private record IsendIrecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            calls.irecv();
            if (calls.first()) {
                calls.isend();
            } else {
                calls.await();
            }
        }

        @Override
        public void finish() {
            if (!calls.first()) {
                calls.isend();
            }
            calls.await();
        }
    }

    private record SsendRecv(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            if (calls.first()) {
                calls.ssend();
            } else {
                calls.recv();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.recv();
            } else {
                calls.ssend();
            }
        }
    }

    /** Each rank posts its next receive before it sends. So the second has one left over at the end of a batch. */
    private record RsendRecv(TwoSidedCalls calls) implements Round {
        @Override
        public void beginBatch() {
            if (!calls.first()) {
                calls.irecv();
            }
        }

        @Override
        public void start() {
            half(calls.first());
        }

        @Override
        public void finish() {
            half(!calls.first());
        }

        @Override
        public void endBatch() {
            if (!calls.first()) {
                calls.cancel();
            }
        }

        private void half(boolean sends) {
            if (sends) {
                calls.irecv();
                calls.rsend();
            } else {
                calls.await();
            }
        }
    }

    private record ProbeRecv(TwoSidedCalls calls, Receiver receiver) implements Round {
        @Override
        public void start() {
            if (calls.first()) {
                calls.send();
            } else {
                calls.probeAndRecv(receiver);
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.probeAndRecv(receiver);
            } else {
                calls.send();
            }
        }
    }

    private record SendrecvDuplex(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            calls.sendrecv(true, true);
        }

        @Override
        public void finish() {}
    }

    record IsendIrecvDuplex(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            calls.irecv();
            calls.isend();
        }

        @Override
        public void finish() {
            calls.await();
        }
    }
}
