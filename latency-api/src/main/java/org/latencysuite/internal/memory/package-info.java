/** The buffers, what happens to them between rounds, and packing. */
package org.latencysuite.internal.memory;
