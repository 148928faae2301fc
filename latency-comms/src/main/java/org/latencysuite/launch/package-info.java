/**
 * Starts Java programs as MPI ranks, and brings back what they report. It is for the command and the test kit, and is
 * not API.
 *
 * <p>A {@link org.latencysuite.launch.Launch} says what to start and where, and running it returns a
 * {@link org.latencysuite.launch.LaunchOutcome}. The ranks send their {@link org.latencysuite.launch.Report}s through
 * {@link org.latencysuite.launch.LauncherChannel}.
 */
package org.latencysuite.launch;
