package org.latencysuite.result;

/**
 * The distribution of single rounds, as reported times. Each includes one reading of the clock. A percentile that too
 * few rounds were timed for is NaN.
 *
 * @param rounds how many were timed
 * @param p50 the median
 * @param p90 the 90th percentile
 * @param p99 the 99th percentile
 * @param p999 the 99.9th percentile
 * @param worst the longest
 */
public record Tail(long rounds, double p50, double p90, double p99, double p999, double worst) {}
