package org.latencysuite.internal.system;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Clears up after this JVM even if it is killed, when no shutdown hook runs. A shell waits on a pipe from the JVM,
 * which the kernel closes however the JVM ends.
 */
public final class ExitGuard {
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private final OutputStream pipe;

    private ExitGuard(OutputStream pipe) {
        this.pipe = pipe;
    }

    /** Runs a shell script with these arguments when this JVM has ended, unless the guard is dismissed first. */
    public static ExitGuard start(String script, List<String> arguments) {
        List<String> words = new ArrayList<>();
        if (Files.isExecutable(SETSID)) {
            words.add(SETSID.toString()); // Launchers and terminals signal whole process groups.
        }
        words.addAll(
                List.of("/bin/sh", "-c", "trap '' HUP INT TERM; read -r _ && exit; ".concat(script), "latency-guard"));
        words.addAll(arguments);
        ProcessBuilder shell = new ProcessBuilder(words)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        shell.environment().remove("LD_PRELOAD");
        try {
            return new ExitGuard(shell.start().getOutputStream());
        } catch (IOException noShell) {
            // A run that ends in order doesn't need it.
            return new ExitGuard(OutputStream.nullOutputStream());
        }
    }

    /** Ends the guard without running its script. */
    public void dismiss() {
        try (pipe) {
            pipe.write('\n');
        } catch (IOException gone) {
            // It has been dismissed or killed already.
        }
    }
}
