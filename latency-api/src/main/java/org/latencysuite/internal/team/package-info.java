/**
 * The ranks of a run: how they are connected, how they agree and start together, how they fail together, and the
 * watchdog for when they can't.
 */
package org.latencysuite.internal.team;
