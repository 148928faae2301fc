/** Reads what the operating system says of this process and this machine. It depends on nothing else of ours. */
package org.latencysuite.internal.system;
