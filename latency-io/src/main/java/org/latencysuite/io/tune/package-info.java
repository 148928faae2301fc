/** Searches an MPI's settings for those that make a workload fastest. */
package org.latencysuite.io.tune;
