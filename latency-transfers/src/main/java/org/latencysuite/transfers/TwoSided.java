package org.latencysuite.transfers;

import java.util.function.Function;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A primitive made of sends and receives. Each has a class of round to itself, which the JIT compiles by itself. */
record TwoSided(String name, String summary, Pattern pattern, Function<Side, Round> round)
        implements TransferPrimitive {
    static final TwoSided SEND_RECV = pingPong("send_recv", "Send, Recv", SendRecv::new);
    static final TwoSided SENDRECV = pingPong("sendrecv", "Sendrecv, with MPI_PROC_NULL in one half", Combined::new);
    static final TwoSided ISEND_RECV = pingPong("isend_recv", "Isend, Recv, Wait", IsendRecv::new);
    static final TwoSided SEND_IRECV = pingPong("send_irecv", "Irecv, Send, Wait", SendIrecv::new);
    static final TwoSided ISEND_IRECV = pingPong("isend_irecv", "Irecv, Isend, Wait", IsendIrecv::new);
    static final TwoSided SSEND_RECV = pingPong("ssend_recv", "Ssend, Recv", SsendRecv::new);
    static final TwoSided PERSISTENT =
            pingPong("persistent", "Start and Wait, on Send_init and Recv_init", Side::persistent);
    static final TwoSided SENDRECV_DUPLEX =
            new TwoSided("sendrecv_duplex", "Sendrecv", Pattern.DUPLEX, CombinedDuplex::new);
    static final TwoSided ISEND_IRECV_DUPLEX =
            new TwoSided("isend_irecv_duplex", "Irecv, Isend, Waitall", Pattern.DUPLEX, Exchange::new);

    private static TwoSided pingPong(String name, String summary, Function<Side, Round> round) {
        return new TwoSided(name, summary, Pattern.PING_PONG, round);
    }

    @Override
    public Transfer open(Channel channel) {
        return message -> round.apply(new Side(channel, message));
    }

    private record SendRecv(Side side) implements Round {
        @Override
        public void start() {
            if (side.first()) {
                side.send();
            } else {
                side.recv();
            }
        }

        @Override
        public void finish() {
            if (side.first()) {
                side.recv();
            } else {
                side.send();
            }
        }
    }

    private record Combined(Side side) implements Round {
        @Override
        public void start() {
            side.sendrecv(side.first(), !side.first());
        }

        @Override
        public void finish() {
            side.sendrecv(!side.first(), side.first());
        }
    }

    private record IsendRecv(Side side) implements Round {
        @Override
        public void start() {
            if (side.first()) {
                side.isend();
            } else {
                side.recv();
            }
        }

        @Override
        public void finish() {
            if (side.first()) {
                side.recv();
            } else {
                side.isend();
            }
            side.await();
        }
    }

    private record SendIrecv(Side side) implements Round {
        @Override
        public void start() {
            side.irecv();
            if (side.first()) {
                side.send();
            } else {
                side.await();
            }
        }

        @Override
        public void finish() {
            if (side.first()) {
                side.await();
            } else {
                side.send();
            }
        }
    }

    private record IsendIrecv(Side side) implements Round {
        @Override
        public void start() {
            side.irecv();
            if (side.first()) {
                side.isend();
            } else {
                side.await();
            }
        }

        @Override
        public void finish() {
            if (!side.first()) {
                side.isend();
            }
            side.await();
        }
    }

    private record SsendRecv(Side side) implements Round {
        @Override
        public void start() {
            if (side.first()) {
                side.ssend();
            } else {
                side.recv();
            }
        }

        @Override
        public void finish() {
            if (side.first()) {
                side.recv();
            } else {
                side.ssend();
            }
        }
    }

    private record CombinedDuplex(Side side) implements Round {
        @Override
        public void start() {
            side.sendrecv(true, true);
        }

        @Override
        public void finish() {}
    }

    record Exchange(Side side) implements Round {
        @Override
        public void start() {
            side.irecv();
            side.isend();
        }

        @Override
        public void finish() {
            side.await();
        }
    }
}
