package org.latencysuite.launch;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Launch} once: starts its jobs, collects their reports and judges how they ended. Other threads only add
 * to the queue of events.
 */
final class Supervisor {
    /** Lets the ranks' watchdogs speak first, since they know more. */
    private static final Duration GRACE = Duration.ofSeconds(6);

    private static final Duration TIME_TO_START = Duration.ofSeconds(60);

    private final Launch launch;
    private final OutputStream out;
    private final OutputStream err;
    private final LaunchMonitor monitor;
    private final Optional<Duration> timeout;

    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final List<WatchedJob> running = new ArrayList<>();
    private final ReportedResults results = new ReportedResults();
    private final List<String> data = new ArrayList<>();
    private @Nullable NameServer server;
    private Report.@Nullable Contact contact;
    private String activity = "starting the ranks";
    private boolean heardFromRanks;
    private int exitStatus;
    private @Nullable Failure failure;

    /** A report from a job's rank, or without one, the exit of the job's {@code mpirun}. */
    private record Event(WatchedJob source, @Nullable Report report) {}

    private final class WatchedJob {
        final ReportFilter filter = new ReportFilter(out, report -> events.add(new Event(this, report)));
        final NoticeFilter notices = new NoticeFilter(err);
        final Job job;
        int ranksAtWork;
        boolean anyRankDone;

        WatchedJob(ProcessBuilder command) throws IOException {
            job = Job.start(command, filter, notices);
        }
    }

    Supervisor(Launch launch, OutputStream out, OutputStream err, LaunchMonitor monitor) {
        this.launch = launch;
        this.out = out;
        this.err = err;
        this.monitor = monitor;
        this.timeout = launch.mpirun().redirectsOutput() ? Optional.empty() : monitor.timeout();
    }

    LaunchOutcome run() throws InterruptedException {
        try {
            start(firstCommand());
            supervise();
        } catch (IOException e) {
            fail(Failure.Kind.INPUT_OUTPUT, String.valueOf(e.getMessage()));
        } finally {
            for (WatchedJob watched : running.reversed()) {
                watched.job.close();
            }
            if (server != null) {
                server.close();
            }
        }
        collectFromStoppedJobs();
        return new LaunchOutcome(results, data, exitStatus, Optional.ofNullable(failure));
    }

    private ProcessBuilder firstCommand() throws IOException {
        Mpirun mpirun = launch.mpirun();
        JavaCommand program = reporting(launch.program());
        if (launch.topology() instanceof Topology.World world) {
            return mpirun.ranks(world.ranks(), program);
        }
        if (launch.topology() instanceof Topology.Spawning) {
            return mpirun.spawning(program);
        }
        if (launch.topology() instanceof Topology.SecondProgram second) {
            return mpirun.side(1, second.server(), program);
        }
        if (mpirun.mpi().isOpenMpi()) {
            server = NameServer.start(mpirun, err);
        }
        return mpirun.side(0, serverAddress(), program);
    }

    private JavaCommand reporting(JavaCommand program) {
        return LauncherChannel.openIn(timeout.isEmpty() ? program : Heartbeat.askOf(program, timeout.get()));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Adding to an unbounded queue can't fail.
    private void start(ProcessBuilder command) throws IOException {
        WatchedJob watched = new WatchedJob(command);
        running.add(watched);
        watched.job.onExit().thenRun(() -> events.add(new Event(watched, null)));
    }

    /** Returns when all jobs have ended, or when the rest have to be stopped: no job's mpirun knows of another job. */
    private void supervise() throws IOException, InterruptedException {
        while (!running.isEmpty()) {
            Event event = nextEvent();
            if (event == null) {
                return;
            }
            if (event.report != null) {
                take(event.source, event.report);
                if (event.report instanceof Report.Contact waiting) {
                    findPartner(waiting);
                }
            } else if (!endedWell(event.source)) {
                return;
            }
        }
    }

    /** Returns nothing, having noted the failure, if the deadline passes or the ranks fall silent. */
    private @Nullable Event nextEvent() throws InterruptedException {
        Optional<Instant> deadline = monitor.deadline();
        Duration period = timeout.isEmpty() ? Duration.ofDays(1) : Heartbeat.period(timeout.get());
        // Counted in periods, so that a job that was suspended as a whole isn't taken for silent when it resumes.
        Duration silence = Duration.ZERO;
        while (timeout.isEmpty() || silence.compareTo(longestSilence(timeout.get())) < 0) {
            long left = deadline.isEmpty()
                    ? Long.MAX_VALUE
                    : Duration.between(Instant.now(), deadline.get()).toMillis();
            Event event = events.poll(Math.min(left, period.toMillis()), TimeUnit.MILLISECONDS);
            if (event != null) {
                return event;
            }
            if (left <= period.toMillis()) {
                fail(Failure.Kind.TIMEOUT, "The time ran out while " + activity + ".");
                return null;
            }
            boolean waitsForReader = running.stream().anyMatch(watched -> watched.filter.isPassingOn());
            silence = waitsForReader ? Duration.ZERO : silence.plus(period);
        }
        fail(
                Failure.Kind.TIMEOUT,
                "Nothing has come from the ranks for " + silence.toSeconds() + " s while " + activity + ": "
                        + launch.mpirun().mpi().mpirun() + " or a rank is stopped or hangs, or a host can't be reached."
                        + " If they are only slow, raise --timeout.");
        return null;
    }

    private Duration longestSilence(Duration limit) {
        boolean starting = !heardFromRanks && limit.compareTo(TIME_TO_START) < 0;
        return starting ? TIME_TO_START : limit.plus(GRACE);
    }

    private void take(WatchedJob source, Report report) {
        heardFromRanks = true;
        if (report instanceof Report.Started) {
            source.ranksAtWork++;
        } else if (report instanceof Report.Activity next) {
            activity = next.text();
        } else if (report instanceof Report.Result result) {
            results.add(result.text());
        } else if (report instanceof Report.Data own) {
            data.add(own.text());
        } else if (report instanceof Report.Done done) {
            source.ranksAtWork--;
            source.anyRankDone = true;
            exitStatus = exitStatus == 0 ? done.exitStatus() : exitStatus;
        } else if (report instanceof Failure reported) {
            fail(reported.kind(), reported.message());
        }
        monitor.received(report);
    }

    private void findPartner(Report.Contact waiting) throws IOException {
        if (contact == null && launch.topology() instanceof Topology.TwoPrograms two) {
            JavaCommand second = two.second().withArguments(List.of(two.contactOption() + waiting.address()));
            start(launch.mpirun().side(1, serverAddress(), reporting(second)));
        } else {
            monitor.waitingForPartner(waiting, serverAddress());
        }
        contact = waiting;
    }

    private boolean endedWell(WatchedJob watched) throws IOException, InterruptedException {
        int status = watched.job.await();
        watched.job.close();
        running.remove(watched);
        watched.filter.finish();
        takeQueuedReports();
        // Its status alone doesn't tell: Open MPI's prun exits with 0 when a rank dies, and MVAPICH's mpiexec now and
        // then fails after spawned ranks on another host have ended well.
        if (exitStatus == 0 && (watched.ranksAtWork > 0 || (status != 0 && !watched.anyRankDone))) {
            String withStatus = status == 0 ? "" : " (status " + status + ")";
            fail(
                    Failure.Kind.CRASH,
                    heardFromRanks || status > 128
                            ? "A rank or its launcher was killed, or crashed, while " + activity + withStatus + "."
                            : launch.mpirun().mpi().mpirun() + " ended before any rank had reported" + withStatus
                                    + ". Whatever it said is above.");
        }
        watched.notices.finish(failure != null && failure.kind() == Failure.Kind.CRASH);
        if (watched.filter.lostReports()) {
            fail(
                    Failure.Kind.INPUT_OUTPUT,
                    "A rank's report to its launcher was damaged on the way. Leave out any option of mpirun that"
                            + " rewrites standard output.");
        }
        return failure == null && exitStatus == 0;
    }

    /** Keeps the results that were on their way when the ranks were stopped. */
    private void collectFromStoppedJobs() throws InterruptedException {
        for (WatchedJob watched : running) {
            try {
                watched.job.await();
                watched.filter.finish();
                watched.notices.finish(false);
            } catch (IOException e) {
                fail(Failure.Kind.INPUT_OUTPUT, String.valueOf(e.getMessage()));
            }
        }
        takeQueuedReports();
    }

    /** Leaves the exits of other jobs in the queue. */
    private void takeQueuedReports() {
        List<Event> queued = new ArrayList<>();
        events.drainTo(queued);
        for (Event event : queued) {
            if (event.report == null) {
                events.add(event);
            } else {
                take(event.source, event.report);
            }
        }
    }

    private Optional<String> serverAddress() {
        return server == null ? Optional.empty() : Optional.of(server.address());
    }

    private void fail(Failure.Kind kind, String message) {
        if (failure == null) {
            failure = new Failure(kind, message);
        }
    }
}
