/** What a result records of the place where a rank ran: its machine, its JVM, its MPI and their settings. */
package org.latencysuite.internal.host;
