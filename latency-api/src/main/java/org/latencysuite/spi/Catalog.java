package org.latencysuite.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the building blocks that are registered with {@link ServiceLoader}, through the context class loader. */
public final class Catalog {
    private Catalog() {}

    /** Registers several blocks at once, of any kinds, so that each needs no class of its own. */
    public interface Source {
        /** Returns the blocks. */
        List<BuildingBlock<?>> blocks();
    }

    /** Returns every block of a kind, such as {@code TransferPrimitive.class}. */
    public static <T extends BuildingBlock<T>> List<T> all(Class<T> kind) {
        List<T> blocks = new ArrayList<>();
        for (T block : ServiceLoader.load(kind)) {
            blocks.add(block);
        }
        for (Source source : ServiceLoader.load(Source.class)) {
            for (BuildingBlock<?> block : source.blocks()) {
                if (kind.isInstance(block)) {
                    blocks.add(kind.cast(block));
                }
            }
        }
        return List.copyOf(blocks);
    }

    /**
     * Returns the block that a label such as {@code send_recv} or {@code hpl_types:4:8:2} stands for.
     *
     * @throws IllegalArgumentException with the known names, unless exactly one block has that name
     */
    public static <T extends BuildingBlock<T>> T find(Class<T> kind, String label) {
        List<String> words = List.of(label.strip().split(":", -1));
        List<String> known = new ArrayList<>();
        T found = null;
        for (T block : all(kind)) {
            known.add(block.name());
            if (block.name().equalsIgnoreCase(words.getFirst())) {
                if (found != null) {
                    throw new IllegalArgumentException(
                            "Both " + found.getClass().getName() + " and "
                                    + block.getClass().getName() + " are named '" + block.name() + "'. Rename one.");
                }
                found = block;
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(
                    "Unknown name '" + words.getFirst() + "'. The known ones are: " + String.join(", ", known) + ".");
        }
        return words.size() == 1 ? found : found.withArguments(words.subList(1, words.size()));
    }
}
