package org.latencysuite.internal;

/** What the variants of one measurement share. */
record Rig(OpenLink link, Agreement both, JvmActivity jvm, Sampler sampler, Runnable progress) {}
