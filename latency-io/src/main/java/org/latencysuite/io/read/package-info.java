/** Reads result files: this library's four formats, and the output of the C suite, OSU's benchmarks and IMB. */
package org.latencysuite.io.read;
