package org.latencysuite.launch;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.latencysuite.Progress;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/**
 * Tells a rank's launcher what is being measured and each row when it is finished, since a rank that is killed can't
 * say so afterwards.
 */
public final class ProgressRelay implements Progress {
    private static volatile Consumer<Result> inThisProcess = _ -> {};

    /** For {@link ServiceLoader}. */
    public ProgressRelay() {}

    /** Hands each result that this rank reports to a listener in this process too, when it has ended in any way. */
    public static void alsoTell(Consumer<Result> listener) {
        inThisProcess = listener;
    }

    @Override
    public void doing(String activity) {
        LauncherChannel.send(new Report.Activity(activity));
    }

    @Override
    public boolean stalled(String message) {
        return LauncherChannel.send(new Failure(Failure.Kind.STALL, message));
    }

    @Override
    public void measured(Description description, List<Row> rows) {
        if (!rows.isEmpty()) {
            send(new Result(description, rows, ResultReader.UNFINISHED));
        }
    }

    @Override
    public void finished(Result result) {
        inThisProcess.accept(result);
        send(new Result(result.description(), List.of(), result.outcome()));
    }

    @Override
    public void failed(Result result) {
        finished(result);
    }

    private static void send(Result part) {
        if (LauncherChannel.isOpen()) {
            LauncherChannel.send(new Report.Result(ResultWriter.lines(part)));
        }
    }
}
