/** Verdicts on results: one system against another, and a result against absolute limits. */
package org.latencysuite.io.compare;
