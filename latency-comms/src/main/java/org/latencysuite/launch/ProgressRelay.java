package org.latencysuite.launch;

import java.util.ServiceLoader;
import org.latencysuite.Progress;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;

/** Tells a rank's launcher what is being measured, since a rank that is killed can't say so afterwards. */
public final class ProgressRelay implements Progress {
    /** For {@link ServiceLoader}. */
    public ProgressRelay() {}

    @Override
    public void doing(String activity) {
        LauncherChannel.send(new Report.Activity(activity));
    }

    @Override
    public boolean stalled(String message) {
        return LauncherChannel.send(new Failure(Failure.Kind.STALL, message));
    }

    @Override
    public void measuring(Description description, int index) {}

    @Override
    public void finished(Result result) {}
}
