/** Collections that the JDK lacks. */
package org.latencysuite.internal.collect;
