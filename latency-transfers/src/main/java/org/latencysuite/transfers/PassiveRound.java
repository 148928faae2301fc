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

    Verification result(Verification standard) {
        return standard;
    }

    @Override
    public Verification verification(Verification standard) {
        Verification own = result(standard);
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
        private final Move move;

        Locking(Window window, boolean origin, Move move) {
            super(window, origin);
            this.move = move;
        }

        @Override
        public void beginBatch() {}

        @Override
        public void start() {
            if (origin) {
                window.lock();
                move.run();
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
        private final Move move;

        Flushing(Window window, boolean origin, Move move) {
            super(window, origin);
            this.move = move;
        }

        @Override
        public void start() {
            if (origin) {
                move.run();
            }
        }
    }

    static final class Accumulating extends PassiveRound {
        private final Move move;
        private final Numbers numbers;

        Accumulating(Window window, boolean origin, Move move, Numbers numbers) {
            super(window, origin);
            this.move = move;
            this.numbers = numbers;
        }

        @Override
        public void start() {
            if (origin) {
                move.accumulate();
            }
        }

        @Override
        Verification result(Verification standard) {
            return numbers.added(standard);
        }
    }

    static final class Fetching extends PassiveRound {
        private final Part out;
        private final Part in;
        private final Numbers numbers;

        Fetching(Window window, boolean origin, Message message, Numbers numbers) {
            super(window, origin);
            this.out = message.outgoing()[0];
            this.in = message.incoming()[0];
            this.numbers = numbers;
        }

        @Override
        public void start() {
            if (origin) {
                window.fetchAndAdd(out, numbers.result(), in);
            }
        }

        @Override
        Verification result(Verification standard) {
            return numbers.fetchedAndAdded();
        }
    }

    static final class Swapping extends PassiveRound {
        private final Part out;
        private final Part in;
        private final Numbers numbers;

        Swapping(Window window, boolean origin, Message message, Numbers numbers) {
            super(window, origin);
            this.out = message.outgoing()[0];
            this.in = message.incoming()[0];
            this.numbers = numbers;
        }

        @Override
        public void start() {
            if (origin) {
                window.compareAndSwap(out, numbers.compare(), numbers.result(), in);
            }
        }

        @Override
        Verification result(Verification standard) {
            return numbers.swapped();
        }
    }
}
