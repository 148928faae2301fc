package org.latencysuite.io.compare;

/** What the second of two systems is beside the first. */
public enum Verdict {
    /** It takes less time, by more than the threshold. */
    FASTER("faster"),
    /** It is within the threshold. */
    SAME("same"),
    /** It is not slower by more than the threshold; whether it is faster can't be told. */
    NO_SLOWER("no slower"),
    /** It takes more time, by more than the threshold. */
    SLOWER("slower"),
    /** The data allows no verdict. */
    CANNOT_TELL("can't tell");

    private final String words;

    Verdict(String words) {
        this.words = words;
    }

    /** Returns it in words. */
    public String inWords() {
        return words;
    }
}
