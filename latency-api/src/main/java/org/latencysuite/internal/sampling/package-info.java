/**
 * Takes samples. A {@link org.latencysuite.internal.sampling.Cell} is a variant at a size; a
 * {@link org.latencysuite.internal.sampling.Sampler} visits cells in passes, and keeps the samples that are clean and
 * of one state of the machine. Its clock, its JVM and its control are arguments, so that it can be tested on scripted
 * ones.
 */
package org.latencysuite.internal.sampling;
