/**
 * As much of MPI as point-to-point benchmarks need, the same on every binding. Call these types and don't implement
 * them: they gain methods between releases. For any other MPI call, use the {@code handle()} of an object.
 *
 * <p>A failed call throws {@link org.latencysuite.mpi.MpiException}. Use MPI from the thread that started it.
 */
package org.latencysuite.mpi;
