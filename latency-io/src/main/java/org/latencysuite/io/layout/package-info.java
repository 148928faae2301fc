/** What the writers and the readers of our text formats share. It is not exported. */
package org.latencysuite.io.layout;
