package org.latencysuite.launch;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * A rank's way to the {@link Launch} that started it. Reports travel as {@link Frame}s on standard output, which every
 * {@code mpirun} forwards from every host, so they need no shared folder and no open port.
 */
public final class LauncherChannel {
    private static final String PROPERTY = "latency.launched";

    private static @Nullable ReportWriter writer;

    private LauncherChannel() {}

    /** Returns whether a {@link Launch} started this process. Under the user's own {@code mpirun} none did. */
    public static boolean isOpen() {
        return Boolean.getBoolean(PROPERTY);
    }

    /** Sends a report, from any thread. Returns false if no launcher listens, so the caller has to tell the user. */
    public static synchronized boolean send(Report report) {
        if (!isOpen()) {
            return false;
        }
        if (writer == null) {
            // Process numbers repeat between hosts, and clocks may agree within one.
            long sender = ProcessHandle.current().pid() << 40 ^ System.nanoTime();
            writer = new ReportWriter(new FileOutputStream(FileDescriptor.out), sender);
            System.out.flush();
            System.setOut(new PrintStream(new BufferedOutputStream(writer), true, System.out.charset()));
        }
        try {
            writer.send(report);
            return true;
        } catch (IOException launcherIsGone) {
            return false;
        }
    }

    static JavaCommand openIn(JavaCommand program) {
        return program.withProperty(PROPERTY, "true");
    }
}
