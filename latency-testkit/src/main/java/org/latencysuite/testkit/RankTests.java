package org.latencysuite.testkit;

import java.util.List;
import org.latencysuite.mpi.Mpi;

/**
 * Tests that run on every rank of one launch, in order. An implementation has a constructor without parameters; the
 * test's JVM and each rank make their own instance.
 */
public interface RankTests {
    /** Returns the same cases wherever it is called. It must not use MPI. */
    List<Case> cases(List<String> arguments);

    /**
     * One test. It fails if it throws on any rank, doesn't finish, or leaves an MPI object open.
     *
     * @param name what it shows
     * @param body what each rank does
     */
    record Case(String name, Body body) {}

    /** What each rank does in a test. */
    @FunctionalInterface
    interface Body {
        /** Runs on every rank, with MPI started. */
        void run(Mpi mpi) throws Exception;
    }
}
