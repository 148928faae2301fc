/**
 * The measuring machinery; not API. {@link org.latencysuite.internal.Runner} runs a list of benchmarks, a
 * {@code Measurement} runs one, a {@code Meter} measures one size, and a {@code Sampler} decides when it has enough.
 */
package org.latencysuite.internal;
