package org.latencysuite.transfers;

import java.util.Optional;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Verification;

/**
 * A passive-target round. Unless it locks by itself, it holds the lock for a whole batch, and completes each operation
 * with a flush.
 */
abstract class PassiveRound implements Round {
    final Window window;
    final boolean origin;

    PassiveRound(Window window, boolean origin) {
        this.window = window;
        this.origin = origin;
    }

    @Override
    public void beginBatch() {
        if (origin) {
            window.lock();
        }
    }

    @Override
    public void finish() {
        if (origin) {
            window.flush();
        }
    }

    @Override
    public void endBatch() {
        if (origin) {
            window.unlock();
        }
    }

    Verification resultCheck(Verification standard) {
        return standard;
    }

    @Override
    public Verification verification(Verification standard) {
        Verification own = resultCheck(standard);
        return new Verification() {
            @Override
            public void arrange(long round) {
                own.arrange(round);
                window.synchronise();
            }

            @Override
            public Optional<String> check(long round) {
                window.synchronise();
                return own.check(round);
            }
        };
    }

    static final class Locking extends PassiveRound {
        private final OneSidedCalls calls;

        Locking(Window window, boolean origin, OneSidedCalls calls) {
            super(window, origin);
            this.calls = calls;
        }

        @Override
        public void beginBatch() {}

        @Override
        public void start() {
            if (origin) {
                window.lock();
                calls.putOrGet();
            }
        }

        @Override
        public void finish() {
            if (origin) {
                window.unlock();
            }
        }

        @Override
        public void endBatch() {}
    }

    static final class Flushing extends PassiveRound {
        private final OneSidedCalls calls;

        Flushing(Window window, boolean origin, OneSidedCalls calls) {
            super(window, origin);
            this.calls = calls;
        }

        @Override
        public void start() {
            if (origin) {
                calls.putOrGet();
            }
        }
    }

    static final class Accumulating extends PassiveRound {
        private final OneSidedCalls calls;
        private final ArithmeticVerifier verifier;

        Accumulating(Window window, boolean origin, OneSidedCalls calls, ArithmeticVerifier verifier) {
            super(window, origin);
            this.calls = calls;
            this.verifier = verifier;
        }

        @Override
        public void start() {
            if (origin) {
                calls.accumulate();
            }
        }

        @Override
        Verification resultCheck(Verification standard) {
            return verifier.ofAccumulate(standard);
        }
    }

    static final class FetchingAll extends PassiveRound {
        private final OneSidedCalls calls;
        private final ArithmeticVerifier verifier;

        FetchingAll(Window window, boolean origin, OneSidedCalls calls, ArithmeticVerifier verifier) {
            super(window, origin);
            this.calls = calls;
            this.verifier = verifier;
        }

        @Override
        public void start() {
            if (origin) {
                calls.getAccumulate();
            }
        }

        @Override
        Verification resultCheck(Verification standard) {
            return origin ? verifier.ofFetched() : verifier.ofAccumulate(standard);
        }
    }

    static final class Fetching extends PassiveRound {
        private final Part out;
        private final Part in;
        private final ArithmeticVerifier verifier;

        Fetching(Window window, boolean origin, Message message, ArithmeticVerifier verifier) {
            super(window, origin);
            this.out = message.outgoing()[0];
            this.in = message.incoming()[0];
            this.verifier = verifier;
        }

        @Override
        public void start() {
            if (origin) {
                window.fetchAndAdd(out, verifier.result(), in);
            }
        }

        @Override
        Verification resultCheck(Verification standard) {
            return verifier.ofFetchAndAdd();
        }
    }

    static final class Swapping extends PassiveRound {
        private final Part out;
        private final Part in;
        private final ArithmeticVerifier verifier;

        Swapping(Window window, boolean origin, Message message, ArithmeticVerifier verifier) {
            super(window, origin);
            this.out = message.outgoing()[0];
            this.in = message.incoming()[0];
            this.verifier = verifier;
        }

        @Override
        public void start() {
            if (origin) {
                window.compareAndSwap(out, verifier.compare(), verifier.result(), in);
            }
        }

        @Override
        Verification resultCheck(Verification standard) {
            return verifier.ofCompareAndSwap();
        }
    }
}
