package org.latencysuite.transfers;

import java.util.List;
import org.latencysuite.mpi.Window;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** Put or get, in epochs that both ranks take part in. */
record ActiveTarget(Access access, Epoch epoch, Pattern pattern, WindowCreation windowCreation)
        implements TransferPrimitive {
    enum Access {
        PUT,
        GET
    }

    enum Epoch {
        WIN_FENCE,
        START_POST
    }

    ActiveTarget(Access access, Epoch epoch, Pattern pattern) {
        this(access, epoch, pattern, WindowCreation.CREATE);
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
        return windowCreation.arguments();
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        return new ActiveTarget(access, epoch, pattern, WindowCreation.of(name(), arguments));
    }

    /** The other combinations leave a buffer open to the partner at the time when it would be packed or unpacked. */
    @Override
    public boolean allowsPacking() {
        return pattern.isDuplex() ? epoch == Epoch.START_POST : access == Access.PUT;
    }

    @Override
    public Transfer open(Channel channel) {
        return windowCreation.open(channel, access == Access.GET, (window, message) -> {
            OneSidedCalls calls =
                    new OneSidedCalls(window, access == Access.PUT, message.outgoing(), message.incoming());
            if (pattern.isDuplex()) {
                return epoch == Epoch.WIN_FENCE ? new FenceDuplex(window, calls) : new PostDuplex(window, calls);
            }
            return epoch == Epoch.WIN_FENCE
                    ? new FencePingPong(window, calls, channel.first())
                    : new PostPingPong(window, calls, channel.first());
        });
    }

    /** A fence ends one epoch and begins the next, so a round needs one for each direction. */
    private record FencePingPong(Window window, OneSidedCalls calls, boolean first) implements Round {
        @Override
        public void beginBatch() {
            window.fence();
        }

        @Override
        public void start() {
            if (first) {
                calls.putOrGet();
            } else {
                window.fence();
            }
        }

        @Override
        public void finish() {
            if (first) {
                window.fence();
            } else {
                calls.putOrGet();
            }
            window.fence();
        }
    }

    private record FenceDuplex(Window window, OneSidedCalls calls) implements Round {
        @Override
        public void beginBatch() {
            window.fence();
        }

        @Override
        public void start() {
            calls.putOrGet();
        }

        @Override
        public void finish() {
            window.fence();
        }
    }

    private record PostPingPong(Window window, OneSidedCalls calls, boolean first) implements Round {
        @Override
        public void start() {
            if (first) {
                window.start();
                calls.putOrGet();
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
                calls.putOrGet();
                window.complete();
            }
        }
    }

    /** Post comes first: start may wait for the partner's post. */
    private record PostDuplex(Window window, OneSidedCalls calls) implements Round {
        @Override
        public void start() {
            window.post();
            window.start();
            calls.putOrGet();
        }

        @Override
        public void finish() {
            window.complete();
            window.await();
        }
    }
}
