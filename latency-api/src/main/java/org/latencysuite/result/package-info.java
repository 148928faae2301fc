/** What a benchmark found. Times are microseconds, a megabyte is 10<sup>6</sup> bytes, and all values are immutable. */
package org.latencysuite.result;
