package org.latencysuite.result;

import java.util.Locale;

/** Why a sample doesn't show what MPI costs. Such a sample is set aside and taken again. */
public enum Flaw {
    /** The system gave a rank's core to something else for part of it. */
    LOST_CORE("a rank lost its core"),
    /** The {@link Control} before or after it was not that of the other rows. */
    OTHER_STATE("the machine was in another state"),
    /** The JIT compiled during it, or it came out too short for the clock. */
    UNSETTLED("the rounds had not settled");

    private final String words;

    Flaw(String words) {
        this.words = words;
    }

    /** Returns the name in result files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns it as a clause, such as "a rank lost its core". */
    public String inWords() {
        return words;
    }
}
