/** Test patterns, and the checks that a round moved them. */
package org.latencysuite.internal.verify;
