package org.latencysuite.internal.binding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The MPI objects that this process has made through any binding, and not yet freed. */
public final class OpenObjects {
    private static final Set<Entry> OPEN = Collections.synchronizedSet(new LinkedHashSet<>());
    private static volatile boolean tracing;

    private OpenObjects() {}

    /** One object. */
    public static final class Entry {
        private final String kind;
        private final @Nullable Throwable origin = tracing ? new Throwable() : null;

        private Entry(String kind) {
            this.kind = kind;
        }

        public void freed() {
            OPEN.remove(this);
        }

        /** Says what it is, and while tracing, who asked the binding for it. */
        public String inWords() {
            return origin == null
                    ? kind
                    : Arrays.stream(origin.getStackTrace())
                            .dropWhile(frame -> frame.getClassName()
                                    .matches("org\\.latencysuite\\.(internal\\.binding|ffm|ompi|mpi)\\..*|java\\..*"))
                            .limit(3)
                            .map(String::valueOf)
                            .collect(Collectors.joining(", from ", kind + ", made at ", ""));
        }
    }

    /** Notes a new one, in words such as "a communicator". */
    public static Entry add(String kind) {
        Entry entry = new Entry(kind);
        OPEN.add(entry);
        return entry;
    }

    /** Returns them in the order in which they were made. */
    public static List<Entry> all() {
        return new ArrayList<>(OPEN);
    }

    /** Remembers from now on where each is made. */
    public static void trace() {
        tracing = true;
    }
}
