/** What an application's messages are, from a profile or a file, and what they cost. */
package org.latencysuite.io.workload;
