package org.latencysuite.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BenchmarkException;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Outcome;

/** Turns a failure on one rank into the same exception on both, at points where neither has anything in flight. */
final class Agreement {
    /** How long a rank that failed in a collective step waits to hear that its partner isn't stuck in it. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final char FAILED = 'F';
    private static final char UNSUPPORTED = 'U';

    private final OpenLink link;

    Agreement(OpenLink link) {
        this.link = link;
    }

    /** Both ranks throw this together. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Outcome.Status status;

        Failure(Outcome.Status status, String message, @Nullable Throwable cause) {
            super(message, cause);
            this.status = status;
        }

        Outcome.Status status() {
            return status;
        }
    }

    /** A step that returns nothing. */
    interface Step {
        void run() throws IOException;
    }

    /** Runs a step that doesn't involve the partner. */
    void run(Step step) {
        get(() -> {
            step.run();
            return step;
        });
    }

    /** Runs a step that doesn't involve the partner, and returns its value. */
    <T> T get(Callable<T> step) {
        return local(step, false);
    }

    /** As {@link #get}, and an {@link UnsupportedOperationException} means that the benchmark is unsupported. */
    <T> T refusable(Callable<T> step) {
        return local(step, true);
    }

    private <T> T local(Callable<T> step, boolean refusable) {
        T value;
        try {
            value = step.call();
        } catch (Exception | OutOfMemoryError | AssertionError | LinkageError e) {
            String mine =
                    report(refusable && e instanceof UnsupportedOperationException ? UNSUPPORTED : FAILED, describe(e));
            throw failure(mine, link.control().swap(mine), e);
        }
        expect(Optional.empty());
        return value;
    }

    /** Runs a step that may make collective calls. A refusal in it means that the benchmark is unsupported. */
    <T> T collectively(Supplier<T> step) {
        T value;
        try {
            value = step.get();
        } catch (RuntimeException e) {
            boolean refused = e instanceof MpiException || e instanceof UnsupportedOperationException;
            String mine = report(refused ? UNSUPPORTED : FAILED, describe(e));
            throw failure(mine, link.control().trySwap(mine, PATIENCE).orElseThrow(() -> e), e);
        }
        expect(Optional.empty());
        return value;
    }

    /** Fails on both ranks if either has a problem. */
    void expect(Optional<String> problem) {
        String mine = problem.isPresent() ? report(FAILED, problem.get()) : "";
        String theirs = link.control().swap(mine);
        if (!mine.isEmpty() || !theirs.isEmpty()) {
            throw failure(mine, theirs, null);
        }
        String ofOthers = withOtherPairs("");
        if (!ofOthers.isEmpty()) {
            throw failure(ofOthers, null);
        }
    }

    /** Fails on both ranks, naming every difference, unless they have the same settings. */
    void compare(Map<String, String> mine) {
        Map<String, String> theirs = link.control().swap(mine);
        String report = "";
        if (!mine.equals(theirs)) {
            Map<String, String> first = link.first() ? mine : theirs;
            Map<String, String> second = link.first() ? theirs : mine;
            String differences = first.keySet().stream()
                    .filter(key -> !Objects.equals(first.get(key), second.get(key)))
                    .map(key -> key + " is '" + first.get(key) + "' on the first and '" + second.get(key)
                            + "' on the second")
                    .collect(Collectors.joining("; "));
            report = FAILED + "the two ranks have different settings: " + differences + ". Give both the same.";
        }
        report = withOtherPairs(report);
        if (!report.isEmpty()) {
            throw failure(report, null);
        }
    }

    /** Returns the message alone where it was written for users, and otherwise what was thrown and where. */
    static String describe(Throwable e) {
        boolean forUsers = e instanceof MpiException
                || e instanceof BenchmarkException
                || e instanceof IllegalArgumentException
                || e instanceof UnsupportedOperationException
                || e instanceof IOException;
        if (forUsers && e.getMessage() != null) {
            return e.getMessage();
        }
        return e.getStackTrace().length == 0 ? e.toString() : e + " (at " + e.getStackTrace()[0] + ")";
    }

    private String report(char kind, String problem) {
        return kind + "on " + link.who() + ", " + problem;
    }

    private Failure failure(String mine, String theirs, @Nullable Throwable cause) {
        return failure(withOtherPairs(theirs.isEmpty() || (link.first() && !mine.isEmpty()) ? mine : theirs), cause);
    }

    /** Pairs that measure in step fail together. */
    private String withOtherPairs(String ours) {
        return link.lockstep().map(all -> all.anyText(ours)).orElse(ours);
    }

    private static Failure failure(String report, @Nullable Throwable cause) {
        Outcome.Status status = report.charAt(0) == UNSUPPORTED ? Outcome.Status.UNSUPPORTED : Outcome.Status.FAILED;
        return new Failure(status, report.substring(1), cause);
    }
}
