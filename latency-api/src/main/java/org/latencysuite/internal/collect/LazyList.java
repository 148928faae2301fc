package org.latencysuite.internal.collect;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Supplier;

/**
 * An immutable list that makes an element each time it is asked for, since all of them at once may not fit the heap.
 */
public final class LazyList<T> extends AbstractList<T> implements RandomAccess {
    private final List<Supplier<T>> elements;

    /** Each supplier must always give an equal value. */
    public LazyList(List<Supplier<T>> elements) {
        this.elements = List.copyOf(elements);
    }

    /** As {@link List#copyOf}, but a lazy list stays lazy. */
    public static <T> List<T> copyOf(List<T> list) {
        return list instanceof LazyList ? list : List.copyOf(list);
    }

    /** Joins lists, without making the elements of the lazy ones. */
    public static <T> List<T> concat(List<List<T>> lists) {
        List<Supplier<T>> all = new ArrayList<>();
        for (List<T> list : lists) {
            if (list instanceof LazyList<T> lazy) {
                all.addAll(lazy.elements);
            } else {
                for (T element : list) {
                    all.add(() -> element);
                }
            }
        }
        return new LazyList<>(all);
    }

    @Override
    public T get(int index) {
        return elements.get(index).get();
    }

    @Override
    public int size() {
        return elements.size();
    }

    @Override
    public List<T> subList(int from, int to) {
        return new LazyList<>(elements.subList(from, to));
    }
}
