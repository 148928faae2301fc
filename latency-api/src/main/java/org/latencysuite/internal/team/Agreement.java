package org.latencysuite.internal.team;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Outcome;

/**
 * Turns a failure on one member of a team into the same {@link RunFailure} on all, at points where none has anything in
 * flight. Every failure that crosses ranks goes through here.
 *
 * @param who this process, as a message names it
 */
public record Agreement(Team team, String who) {
    /** How long a rank that failed in a collective step waits to hear that the others aren't stuck in it. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final long ALL_IS_WELL = -1;

    /** A step that returns nothing. */
    public interface Step {
        void run() throws IOException;
    }

    /** Runs a step that involves no other rank. */
    public void run(Step step) {
        get(() -> {
            step.run();
            return step;
        });
    }

    /** Runs a step that involves no other rank, and returns its value. */
    public <T> T get(Callable<T> step) {
        T value;
        try {
            value = step.call();
        } catch (Exception | OutOfMemoryError | AssertionError | LinkageError e) {
            throw RunFailure.agreed(worstOf(here(Outcome.Status.FAILED, RunFailure.describe(e))), e);
        }
        require(Outcome.ENDED);
        return value;
    }

    /** Runs a step that may make collective calls. A refusal in it means that the benchmark is unsupported. */
    public <T> T collectively(Supplier<T> step) {
        T value;
        try {
            value = step.get();
        } catch (RuntimeException e) {
            boolean refused = e instanceof MpiException || e instanceof UnsupportedOperationException;
            Outcome mine = here(refused ? Outcome.Status.UNSUPPORTED : Outcome.Status.FAILED, RunFailure.describe(e));
            long worst = team.tryMax(priority(mine), PATIENCE).orElseThrow(() -> e);
            throw RunFailure.agreed(fetch(worst, mine), e);
        }
        require(Outcome.ENDED);
        return value;
    }

    /** Fails on all members if any has a problem. */
    public void failIf(Optional<String> problem) {
        require(problem.isPresent() ? here(Outcome.Status.FAILED, problem.get()) : Outcome.ENDED);
    }

    /** Makes the benchmark unsupported on all members if any has a reason. */
    public void unsupportedIf(Optional<String> reason) {
        require(reason.isPresent() ? here(Outcome.Status.UNSUPPORTED, reason.get()) : Outcome.ENDED);
    }

    /** Fails on all members, naming every difference, unless they all have the leader's settings. */
    public void requireSame(Map<String, String> mine) {
        Map<String, String> ofLeader = ResultReader.facts(team.broadcast(0, ResultWriter.facts(mine)));
        StringJoiner differences = new StringJoiner("; ");
        for (Map.Entry<String, String> setting : ofLeader.entrySet()) {
            String own = mine.getOrDefault(setting.getKey(), "");
            if (!own.equals(setting.getValue())) {
                differences.add(setting.getKey() + " is '" + setting.getValue() + "' on the first and '" + own + "' on "
                        + (team.size() == 2 ? "the second" : who));
            }
        }
        require(
                differences.length() == 0
                        ? Outcome.ENDED
                        : new Outcome(
                                Outcome.Status.FAILED,
                                "the ranks have different settings: " + differences + ". Give all the same."));
    }

    /** Returns the worst of the members' outcomes, without its findings; among equals, that of the lowest member. */
    public Outcome worstOf(Outcome mine) {
        return fetch(team.max(priority(mine)), mine);
    }

    private void require(Outcome mine) {
        Outcome worst = worstOf(mine);
        if (worst.status() != Outcome.Status.ENDED) {
            throw RunFailure.agreed(worst, null);
        }
    }

    private Outcome here(Outcome.Status status, String problem) {
        return new Outcome(status, "on " + who + ", " + problem);
    }

    private long priority(Outcome mine) {
        if (mine.status() == Outcome.Status.ENDED) {
            return ALL_IS_WELL;
        }
        return (mine.status() == Outcome.Status.FAILED ? 2L : 1L) * team.size() - 1 - team.index();
    }

    private Outcome fetch(long priority, Outcome mine) {
        if (priority == ALL_IS_WELL) {
            return Outcome.ENDED;
        }
        int member = team.size() - 1 - (int) (priority % team.size());
        Outcome.Status status = priority >= team.size() ? Outcome.Status.FAILED : Outcome.Status.UNSUPPORTED;
        return new Outcome(status, team.broadcast(member, mine.reason()));
    }
}
