/** Starts Java programs as MPI ranks: the JVM's command line, that of each MPI's launcher, and the running job. */
package org.latencysuite.comms.launch;
