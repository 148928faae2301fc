/** What the library needs of a binding, and its users don't. */
package org.latencysuite.internal.binding;
