package org.latencysuite.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conclusion that is stored with a result. Programs read its fields; its sentences are only for people. */
public sealed interface Finding
        permits Piece,
                Ranking,
                Fabric.Suspect,
                Fabric.Coverage,
                Fabric.Unconfirmed,
                Finding.StateChange,
                Finding.NotRanked,
                Finding.NotRefined,
                Finding.RefinedInOtherState,
                Finding.Text {
    /** Says it in one or more sentences. */
    List<String> inWords();

    /**
     * The machine changed its state while a benchmark ran.
     *
     * @param kept the state that the rows are of
     * @param other the last other state that was seen
     * @param changes how often the machine left the state that was being measured in
     * @param setAside how many samples were set aside for it, and taken again
     * @param spoiltRows how many rows could only be had in another state
     */
    record StateChange(Control kept, Control other, int changes, int setAside, int spoiltRows) implements Finding {
        @Override
        public List<String> inWords() {
            return List.of("The machine changed state " + (changes == 1 ? "once" : changes + " times") + ": "
                    + kept.differenceTo(other) + ". "
                    + (setAside == 1 ? "1 sample was" : setAside + " samples were") + " set aside"
                    + (spoiltRows == 0
                            ? ", and all rows are of one state."
                            : ". The state didn't come back, so "
                                    + (spoiltRows == 1 ? "1 row is" : spoiltRows + " rows are")
                                    + " marked as spoilt. Run it again."));
        }
    }

    /**
     * An interleaved variant is missing from the {@link Ranking}, at some sizes or all.
     *
     * @param variant what tells it from the others
     * @param reason why
     */
    record NotRanked(String variant, Reason reason) implements Finding {
        /** Why a variant is missing. */
        public enum Reason {
            /** No other variant has its pattern. */
            OWN_PATTERN,
            /** No other variant has any of its sizes. */
            OWN_SIZES,
            /** Some of its rows are spoilt. */
            SPOILT
        }

        @Override
        public List<String> inWords() {
            return List.of(variant
                    + switch (reason) {
                        case OWN_PATTERN ->
                            " is not ranked: the times of different patterns mean different things, and no other variant has its pattern.";
                        case OWN_SIZES -> " shares no size with another variant, and is not ranked.";
                        case SPOILT -> " is not ranked at the sizes whose rows are spoilt.";
                    });
        }
    }

    /**
     * Refining was asked for, and gave no pieces.
     *
     * @param flaw what kept spoiling its samples; nothing if there were too few sizes
     */
    record NotRefined(@Nullable Flaw flaw) implements Finding {
        @Override
        public List<String> inWords() {
            return List.of("Nothing was refined: "
                    + (flaw == null
                            ? "that takes two sizes or more, to search between."
                            : flaw.inWords() + ", which could pass for a jump. Run it again."));
        }
    }

    /** The state that the rows are of didn't come back, so the {@link Piece}s are all of another. */
    record RefinedInOtherState() implements Finding {
        @Override
        public List<String> inWords() {
            return List.of(
                    "These pieces were measured in another state of the machine than the rows, so their times differ from those.");
        }
    }

    /**
     * A finding from a file that keeps only its words.
     *
     * @param sentence those words
     */
    record Text(String sentence) implements Finding {
        @Override
        public List<String> inWords() {
            return List.of(sentence);
        }
    }
}
