package org.latencysuite.cli;

import org.jspecify.annotations.Nullable;

/**
 * Says what was under way when a signal ends this JVM. The launcher gives it, or under the user's own {@code mpirun},
 * the first rank.
 */
final class InterruptNotice {
    private static boolean hooked;
    private static boolean given;
    private static @Nullable String activity;

    private InterruptNotice() {}

    /** Makes a signal print the notice from now on. */
    static synchronized void enable(String firstActivity) {
        if (!hooked) {
            hooked = true;
            Runtime.getRuntime().addShutdownHook(new Thread(InterruptNotice::give));
        }
        activity = firstActivity;
    }

    /** Notes what is under way, if the notice is enabled. */
    static synchronized void doing(String next) {
        if (activity != null) {
            activity = next;
        }
    }

    /** Returns whether the notice has been given. If so, a failure that follows is only the signal's effect. */
    static synchronized boolean disable() {
        activity = null;
        return given;
    }

    private static synchronized void give() {
        if (activity != null) {
            given = true;
            Failures.print("Interrupted while " + activity + ".");
        }
    }
}
