package org.latencysuite;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.latencysuite.internal.run.Listener;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Passes a run's events on to every {@link Progress} that is registered, or was given to the run. */
final class ProgressListener implements Listener {
    private final List<Progress> all = new ArrayList<>();

    ProgressListener(List<Progress> ofThisRun) {
        all.addAll(ofThisRun);
        ServiceLoader.load(Progress.class).forEach(all::add);
    }

    @Override
    public void doing(String activity) {
        for (Progress progress : all) {
            progress.doing(activity);
        }
    }

    @Override
    public void measuring(Description description, int index) {
        for (Progress progress : all) {
            progress.measuring(description, index);
        }
    }

    @Override
    public void measured(Description description, List<Row> rows) {
        for (Progress progress : all) {
            progress.measured(description, rows);
        }
    }

    @Override
    public void ended(Result result) {
        for (Progress progress : all) {
            if (result.outcome().status() == Outcome.Status.ENDED) {
                progress.finished(result);
            } else {
                progress.failed(result);
            }
        }
    }

    @Override
    public boolean stalled(String message) {
        boolean told = false;
        for (Progress progress : all) {
            told |= progress.stalled(message);
        }
        return told;
    }
}
