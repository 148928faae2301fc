/**
 * The four kinds of building block: {@link org.latencysuite.spi.TransferPrimitive},
 * {@link org.latencysuite.spi.DatatypeFactory}, {@link org.latencysuite.spi.CommunicatorFactory} and
 * {@link org.latencysuite.spi.ResultSink}. Hand one to a benchmark, or register it with {@link java.util.ServiceLoader}
 * so that the command line finds it by name.
 */
package org.latencysuite.spi;
