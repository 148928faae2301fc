package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.spi.Round;

/** The threads of a rank beside the one that runs the benchmark. They run rounds when it does, and sleep otherwise. */
public final class Workers implements AutoCloseable {
    /** About a millisecond. A worker that has just run stays awake this long, so that its core doesn't cool down. */
    private static final int SPINS_BEFORE_SLEEP = 1 << 15;

    private final List<Worker> workers = new ArrayList<>();
    private final boolean sharesCores;

    private enum State {
        IDLE,
        CALLED,
        READY,
        RUNNING
    }

    /** Threads that share cores give theirs up while they wait for one another. */
    public Workers(boolean sharesCores) {
        this.sharesCores = sharesCores;
    }

    /** Returns when a worker for each round but the first is awake, and about to run so many of it. */
    void call(List<Round> ofThreads, int rounds) {
        while (workers.size() < ofThreads.size() - 1) {
            workers.add(new Worker());
            workers.getLast().thread.start();
        }
        for (int i = 1; i < ofThreads.size(); i++) {
            Round round = ofThreads.get(i);
            Worker worker = workers.get(i - 1);
            worker.task = () -> Loop.COPIES.get(round.getClass()).time(Clock.NANOS, round, rounds);
            worker.state = State.CALLED;
            LockSupport.unpark(worker.thread);
        }
        workers.forEach(worker -> worker.awaitEndOf(State.CALLED));
    }

    void start() {
        for (Worker worker : workers) {
            if (worker.state == State.READY) {
                worker.state = State.RUNNING;
            }
        }
    }

    /** Returns when all have ended, or throws what one threw. */
    void await() {
        for (Worker worker : workers) {
            worker.awaitEndOf(State.RUNNING);
            if (worker.failure != null) {
                throw new IllegalStateException(
                        "a thread failed: " + RunFailure.describe(worker.failure), worker.failure);
            }
        }
    }

    @Override
    public void close() {
        workers.forEach(worker -> worker.thread.interrupt());
    }

    private final class Worker {
        final Thread thread =
                Thread.ofPlatform().daemon().name("latency-worker").unstarted(this::work);
        volatile State state = State.IDLE;
        Runnable task = () -> {};

        @Nullable
        Throwable failure;

        void awaitEndOf(State present) {
            while (state == present && !thread.isInterrupted()) {
                if (sharesCores) {
                    LockSupport.parkNanos(50_000);
                } else {
                    Thread.onSpinWait();
                }
            }
        }

        private void work() {
            for (int spins = 0; !thread.isInterrupted(); spins++) {
                if (state == State.CALLED) {
                    state = State.READY;
                    awaitEndOf(State.READY);
                    runTask();
                    spins = 0;
                } else if (sharesCores || spins > SPINS_BEFORE_SLEEP) {
                    LockSupport.park();
                } else {
                    Thread.onSpinWait();
                }
            }
        }

        private void runTask() {
            try {
                if (state == State.RUNNING) {
                    task.run();
                }
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            state = State.IDLE;
        }
    }
}
