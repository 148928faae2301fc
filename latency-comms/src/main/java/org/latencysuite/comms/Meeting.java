package org.latencysuite.comms;

import java.time.Duration;
import java.util.function.Supplier;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Report;
import org.latencysuite.mpi.Comm;
import org.latencysuite.spi.Link;

/** What spawn, connect and join share. */
final class Meeting {
    static final String SERVER_ADVICE = "Under Open MPI, separately started programs find each other only through a"
            + " server (ompi-server, or prte from version 5), which the latency command starts for you.";

    private Meeting() {}

    /** Tells the launcher how to reach this waiting side, or without a launcher, the user. */
    static void announce(String address) {
        Report.Contact contact = new Report.Contact(address);
        if (!LauncherChannel.send(contact)) {
            System.err.println(contact.announcement());
        }
    }

    /** Times the call that makes an inter-communicator, and links across it. */
    static Link timed(boolean first, Supplier<Comm> call) {
        long start = System.nanoTime();
        Comm inter = call.get();
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return Link.across(inter, first).owning(inter).establishedIn(time);
    }
}
