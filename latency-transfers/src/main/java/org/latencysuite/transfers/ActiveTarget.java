package org.latencysuite.transfers;

import java.util.List;
import org.latencysuite.mpi.Window;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** Put or get, in epochs that both ranks take part in. */
record ActiveTarget(Access access, Epoch epoch, Pattern pattern, Exposure exposure) implements TransferPrimitive {
    enum Access {
        PUT,
        GET
    }

    enum Epoch {
        WIN_FENCE,
        START_POST
    }

    ActiveTarget(Access access, Epoch epoch, Pattern pattern) {
        this(access, epoch, pattern, Exposure.CREATE);
    }

    @Override
    public String name() {
        return (access == Access.PUT ? "put" : "get")
                + (epoch == Epoch.WIN_FENCE ? "_winfence" : "_startpost")
                + (pattern.isDuplex() ? "_duplex" : "");
    }

    @Override
    public String summary() {
        return (access == Access.PUT ? "Put, " : "Get, ")
                + (epoch == Epoch.WIN_FENCE ? "Win_fence" : "Win_start, post, complete, wait");
    }

    @Override
    public List<String> arguments() {
        return exposure.arguments();
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        return new ActiveTarget(access, epoch, pattern, Exposure.of(name(), arguments));
    }

    /** The others leave a buffer open to the partner at the time when it would be packed or unpacked. */
    @Override
    public boolean allowsPacking() {
        return pattern.isDuplex() ? epoch == Epoch.START_POST : access == Access.PUT;
    }

    @Override
    public Transfer open(Channel channel) {
        return exposure.open(channel, access == Access.GET, (window, message) -> {
            Move move = new Move(window, access == Access.PUT, message.outgoing(), message.incoming());
            if (pattern.isDuplex()) {
                return epoch == Epoch.WIN_FENCE ? new FenceDuplex(window, move) : new PostDuplex(window, move);
            }
            return epoch == Epoch.WIN_FENCE
                    ? new FencePingPong(window, move, channel.first())
                    : new PostPingPong(window, move, channel.first());
        });
    }

    /** A fence ends one epoch and begins the next, so a round needs one for each direction. */
    private record FencePingPong(Window window, Move move, boolean first) implements Round {
        @Override
        public void beginBatch() {
            window.fence();
        }

        @Override
        public void start() {
            if (first) {
                move.run();
            } else {
                window.fence();
            }
        }

        @Override
        public void finish() {
            if (first) {
                window.fence();
            } else {
                move.run();
            }
            window.fence();
        }
    }

    private record FenceDuplex(Window window, Move move) implements Round {
        @Override
        public void beginBatch() {
            window.fence();
        }

        @Override
        public void start() {
            move.run();
        }

        @Override
        public void finish() {
            window.fence();
        }
    }

    private record PostPingPong(Window window, Move move, boolean first) implements Round {
        @Override
        public void start() {
            if (first) {
                window.start();
                move.run();
            } else {
                window.post();
                window.await();
            }
        }

        @Override
        public void finish() {
            if (first) {
                window.complete();
                window.post();
                window.await();
            } else {
                window.start();
                move.run();
                window.complete();
            }
        }
    }

    /** Post comes first: start may wait for the partner's post. */
    private record PostDuplex(Window window, Move move) implements Round {
        @Override
        public void start() {
            window.post();
            window.start();
            move.run();
        }

        @Override
        public void finish() {
            window.complete();
            window.await();
        }
    }
}
