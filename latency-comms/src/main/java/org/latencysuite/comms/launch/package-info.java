/**
 * Starts Java programs as MPI ranks: the JVM's command line, that of each MPI's launcher, and the running job. It is
 * for the command and the test kit, and is not API.
 */
package org.latencysuite.comms.launch;
