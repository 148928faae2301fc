package org.latencysuite.internal.team;

/** What every {@code Link} is, beside its public face. */
public interface Connected {
    Connection connection();
}
