package org.latencysuite.internal.sampling;

/** What this JVM does beside running rounds. */
public interface Jvm {
    /** Returns a number that changes when the JIT has compiled. */
    long compilations();

    /** Returns a number that changes when garbage has been collected. */
    long collections();

    /** Sleeps while the JIT has work, and returns whether it had any. On a bound rank this hands it the core. */
    boolean awaitCompiler();
}
