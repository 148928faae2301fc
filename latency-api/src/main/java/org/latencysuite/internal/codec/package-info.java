/** Results as JSON. The {@code jsonl} format, messages between ranks and those to a launcher all use this one codec. */
package org.latencysuite.internal.codec;
