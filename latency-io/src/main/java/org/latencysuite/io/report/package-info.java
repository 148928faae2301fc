/** Draws results: as one HTML page that works offline, or as a gnuplot script. */
package org.latencysuite.io.report;
