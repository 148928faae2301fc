/**
 * The one orchestrator. {@link org.latencysuite.internal.run.Orchestrator} cuts a run into stages, each of which is
 * some variants on some pairs; a {@code Measurement} is one pair's part of a stage; the {@code Reporter} takes every
 * pair's rows to the sinks.
 */
package org.latencysuite.internal.run;
