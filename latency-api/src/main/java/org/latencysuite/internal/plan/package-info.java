/**
 * What a benchmark is to measure: its immutable specification, its checks and limits, and the layout of its messages.
 */
package org.latencysuite.internal.plan;
