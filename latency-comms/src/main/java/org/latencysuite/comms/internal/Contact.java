package org.latencysuite.comms.internal;

import java.util.Optional;
import java.util.function.Consumer;

/** The line in which a waiting side says how to reach it, for a person or for the launcher to read. */
public final class Contact {
    private static final String PREFIX = "latency: waiting for the partner at ";

    public static final Consumer<String> PRINT = contact -> System.err.println(PREFIX + contact);

    private Contact() {}

    public static Optional<String> in(String line) {
        int at = line.indexOf(PREFIX);
        return at < 0
                ? Optional.empty()
                : Optional.of(line.substring(at + PREFIX.length()).strip());
    }
}
