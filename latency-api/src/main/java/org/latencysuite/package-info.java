/** Start at {@link org.latencysuite.Benchmark}. */
package org.latencysuite;
