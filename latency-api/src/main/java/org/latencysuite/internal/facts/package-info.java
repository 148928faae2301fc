/**
 * The one declaration of every setting and condition. Agreement between ranks, the formats, pooling and the report all
 * read {@link org.latencysuite.internal.facts.Facts}.
 */
package org.latencysuite.internal.facts;
