package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Connected;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Team;
import org.latencysuite.internal.team.Watchdog;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.ResultSink;

/**
 * Runs jobs as one run: opens their links and sinks, has each job's stages measured, and ends the same way on every
 * rank. An unsupported benchmark lets the rest go on; any other failure ends the run.
 */
public final class Orchestrator {
    private final Mpi mpi;
    private final List<Job> jobs;
    private final Listener listener;
    private final OpenSinks sinks;
    private final Map<List<ResultSink>, RunPosition> positions = new HashMap<>();
    private final List<ResultStore> results = new ArrayList<>();
    private final List<String> unsupported = new ArrayList<>();

    /**
     * How a run went.
     *
     * @param results for each job that was begun, its whole results that this rank has
     * @param failure what ended it early, or else what was unsupported
     */
    public record Report(List<List<Result>> results, Optional<RunFailure> failure) {}

    private Orchestrator(Mpi mpi, List<Job> jobs, Listener listener) {
        this.mpi = mpi;
        this.jobs = jobs;
        this.listener = listener;
        this.sinks = new OpenSinks(mpi);
    }

    /** Runs each job on its own communicator. Neighbours with equal ones share their link. */
    public static Report run(Mpi mpi, List<Job> jobs, Listener listener) {
        Orchestrator run = new Orchestrator(mpi, jobs, listener);
        return run.report(() -> {
            for (int next = 0; next < jobs.size(); ) {
                next = run.openLinkAndRun(next);
            }
        });
    }

    /** Runs a job on a link that stays open. */
    public static Report run(Link link, Job job, Listener listener) {
        job.first().requireNoCommunicator("This run has its link already.");
        Connection connection = ((Connected) link).connection();
        connection.requireUsable();
        Orchestrator run = new Orchestrator(connection.mpi(), List.of(job), listener);
        return run.report(() -> run.runOn(
                new Venue(connection, "application", false, Optional.empty(), listener, new WarmCode()), 0, 1));
    }

    private Report report(Runnable work) {
        try (sinks) {
            work.run();
        } catch (RunFailure e) {
            return new Report(results(), Optional.of(e));
        }
        if (unsupported.isEmpty()) {
            return new Report(results(), Optional.empty());
        }
        int benchmarks = jobs.stream().mapToInt(job -> job.variants().size()).sum();
        long missing = unsupported.stream().flatMap(String::lines).count();
        String count = benchmarks == 1
                ? ""
                : Math.min(missing, benchmarks) + " of " + benchmarks + " benchmarks did not run.\n";
        return new Report(results(), Optional.of(RunFailure.agreed(count + String.join("\n", unsupported))));
    }

    private List<List<Result>> results() {
        List<List<Result>> all = new ArrayList<>();
        for (ResultStore ofJob : results) {
            all.add(ofJob.results());
        }
        return all;
    }

    /** Runs the jobs from this one on that share its communicator, and returns the index after them. */
    private int openLinkAndRun(int from) {
        Specification first = jobs.get(from).first();
        int to = from + 1;
        while (to < jobs.size()
                && first.communicator().equals(jobs.get(to).first().communicator())) {
            to++;
        }
        Venue venue = Venue.open(mpi, first, listener);
        try {
            runOn(venue, from, to);
        } finally {
            try (Watchdog _ = venue.watchdog(first, "closing the link")) {
                venue.connection().close();
            }
        }
        return to;
    }

    private void runOn(Venue venue, int from, int to) {
        try {
            begin(venue, from, to);
            runJobs(venue, from, to);
        } catch (RunFailure e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // Nobody foresaw it, so the other ranks haven't been told.
            venue.connection().breakOff();
            throw RunFailure.alone("Failed on " + venue.connection().who() + ": " + RunFailure.describe(e), e);
        }
    }

    private void runJobs(Venue venue, int from, int to) {
        for (Job job : jobs.subList(from, to)) {
            ResultStore ofJob = new ResultStore();
            results.add(ofJob);
            Consumer<Stage> measure = stage -> venue.measure(stage, sinks, ofJob);
            try {
                switch (job.arrangement()) {
                    case PAIRS -> measure.accept(PairsInStep.stage(job, venue.connection()));
                    case ALL_PAIRS, PARTNERS -> Survey.run(job, venue, sinks, ofJob);
                    default -> measure.accept(onTheLink(job, venue.connection()));
                }
            } catch (RunFailure e) {
                if (e.outcome().status() != Outcome.Status.UNSUPPORTED) {
                    throw e;
                }
                unsupported.add(e.outcome().reason());
            }
        }
    }

    /**
     * Checks that all ranks mean the same run, and opens all its sinks: a bad path mustn't wait for its turn to fail.
     */
    private void begin(Venue venue, int from, int to) {
        Agreement everyone = venue.connection().everyone();
        Specification first = jobs.get(from).first();
        String activity = "setting up " + first.inWords();
        try (Watchdog watchdog = venue.watchdog(first, activity)) {
            if (!everyone.team().leads()) {
                // Another rank reports from here on, and needs the files' locks.
                sinks.close();
            }
            Set<String> shapes = new LinkedHashSet<>();
            jobs.subList(from, to).forEach(job -> shapes.add(job.shapeInWords()));
            everyone.requireSame(Map.of(
                    "the number of benchmarks", Integer.toString(jobs.size()),
                    "what is measured at once", String.join(", ", shapes)));
            jobs.subList(from, to)
                    .forEach(job -> job.ranksOfCollective(everyone.team().size()));
            watchdog.whilePaused(() -> {
                try (Watchdog _ = venue.watchdog(first, "opening the sinks", OpenSinks.ADVICE)) {
                    everyone.run(() -> {
                        for (Job job : everyone.team().leads() ? jobs.subList(from, to) : List.<Job>of()) {
                            sinks.open(job.variants());
                        }
                    });
                }
            });
        } catch (RunFailure e) {
            throw e.isAgreed() ? RunFailure.agreed("Failed while " + activity + ": " + e.getMessage(), e) : e;
        }
    }

    private Stage onTheLink(Job job, Connection connection) {
        List<ResultSink> itsSinks = job.first().sinks();
        RunPosition position = positions.get(itsSinks);
        // All ranks name a run each time, since their sinks may differ.
        RunPosition ofNewRun = RunPosition.firstOf(
                benchmarksFor(itsSinks), connection.everyone().team());
        position = position == null ? ofNewRun : position;
        positions.put(itsSinks, position.plus(job.variants().size()));
        Team everyone = connection.everyone().team();
        List<Integer> group = connection.groupOf(job.ranksOfCollective(everyone.size()));
        boolean measures =
                group.contains(connection.rank()) || connection.pair().has(connection.rank());
        return new Stage(
                job.arranged(job.arrangement()).stream()
                        .map(variant -> group.isEmpty() ? variant : variant.with(Facts.RANKS, group.size()))
                        .toList(),
                List.of(connection.pair()),
                group,
                position,
                group.isEmpty() && job.first().threads() == 1
                        ? Crowd.ONE_PAIR
                        : Crowd.of(
                                everyone,
                                connection.mpi(),
                                measures ? job.first().threads() : 0),
                found -> job.variants().size() > 1 ? Verdicts.withRanking(found, job.variants()) : found);
    }

    private int benchmarksFor(List<ResultSink> itsSinks) {
        int benchmarks = 0;
        for (Job job : jobs) {
            benchmarks += job.first().sinks().equals(itsSinks) ? job.variants().size() : 0;
        }
        return benchmarks;
    }
}
