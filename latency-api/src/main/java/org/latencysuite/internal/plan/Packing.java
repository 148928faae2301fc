package org.latencysuite.internal.plan;

import java.util.Locale;
import org.latencysuite.spi.Packer;

/** How data gets from its array into the message. */
public sealed interface Packing {
    /** Returns the name in results. */
    String label();

    /** The ways that need no code of the user's. {@code Pack} is their public face, and has the same constants. */
    enum BuiltIn implements Packing {
        NONE,
        MPI,
        JAVA;

        @Override
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The user's own code. */
    record Own(Packer packer) implements Packing {
        @Override
        public String label() {
            return packer.name();
        }
    }
}
