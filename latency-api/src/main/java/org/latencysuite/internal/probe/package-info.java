/** What is measured beside a cell's own time: the control, overlap, tails, the first exchange, and refinement. */
package org.latencysuite.internal.probe;
