/** Reads the settings of a machine that bear on its MPI numbers. It changes nothing. */
package org.latencysuite.machine;
