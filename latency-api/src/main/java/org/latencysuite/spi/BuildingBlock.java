package org.latencysuite.spi;

import java.util.List;

/**
 * What the five kinds of building block share: a name, and optional text arguments.
 *
 * @param <T> the kind
 */
public interface BuildingBlock<T extends BuildingBlock<T>> {
    /** Returns the name that selects this block and stands in results. It has no colon or comma. */
    String name();

    /** Returns one line for {@code latency list}, which includes the arguments if there are any. */
    default String summary() {
        return "";
    }

    /** Returns the arguments that this block has. They tell its results from those of the same block with others. */
    default List<String> arguments() {
        return List.of();
    }

    /**
     * Returns a block like this one with the given arguments, of which there is at least one.
     *
     * @throws IllegalArgumentException with the right form, if they don't fit
     */
    default T withArguments(List<String> arguments) {
        throw new IllegalArgumentException("'" + name() + "' takes no arguments.");
    }

    /** Returns the name and the arguments with colons between them, as in {@code hpl_types:4:8:2}. */
    default String label() {
        return arguments().isEmpty() ? name() : name() + ":" + String.join(":", arguments());
    }
}
