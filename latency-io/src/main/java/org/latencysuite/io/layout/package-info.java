/** What the writers, readers and comparers of results share. It is not exported. */
package org.latencysuite.io.layout;
