package org.latencysuite.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.MpiFile;
import org.latencysuite.mpi.NativeMpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.mpi.ThreadLevel;

/**
 * Ranks as threads, for testing logic without a launcher. It has two-sided messages, communicators and datatypes; what
 * depends on a real MPI's behaviour is tested on real ranks.
 */
public final class InMemoryMpi implements Mpi, MpiInternals {
    private final InMemoryComm world;
    private final InMemoryComm self;
    int openObjects;
    private boolean abandoned;

    /** What each rank does. */
    public interface Rank<T> {
        T run(InMemoryMpi mpi) throws Exception;
    }

    private InMemoryMpi(InMemoryComm.Network network, int rank, int ranks) {
        this.world = new InMemoryComm(
                this, network, "world", IntStream.range(0, ranks).boxed().toList(), rank);
        this.self = new InMemoryComm(this, network, "self " + rank, List.of(rank), rank);
    }

    /** Returns the only rank of a world, for the calling thread. */
    public static InMemoryMpi alone() {
        return new InMemoryMpi(new InMemoryComm.Network(), 0, 1);
    }

    /** Runs the ranks, each on a host of its own, and returns what they return. A deadlock or a leak fails. */
    public static <T> List<T> run(int ranks, Rank<T> body) {
        InMemoryComm.Network network = new InMemoryComm.Network();
        ExecutorService threads =
                Executors.newFixedThreadPool(ranks, Thread.ofPlatform().daemon().factory());
        try {
            CompletionService<T> ended = new ExecutorCompletionService<>(threads);
            List<Future<T>> running = new ArrayList<>();
            for (int rank = 0; rank < ranks; rank++) {
                InMemoryMpi mpi = new InMemoryMpi(network, rank, ranks);
                running.add(ended.submit(() -> {
                    T value = body.run(mpi);
                    assertThat(mpi.abandoned ? 0 : mpi.openObjects)
                            .as("leaked MPI objects")
                            .isZero();
                    return value;
                }));
            }
            // In the order in which they end, since a failure on one rank leaves the others waiting.
            for (int rank = 0; rank < ranks; rank++) {
                Future<T> next = ended.poll(60, TimeUnit.SECONDS);
                assertThat(next != null).as("no rank is deadlocked").isTrue();
                next.get();
            }
            return running.stream().map(Future::resultNow).toList();
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError("A rank failed", e);
        } finally {
            threads.shutdownNow();
        }
    }

    public int rank() {
        return world.rank();
    }

    public boolean wasAbandoned() {
        return abandoned;
    }

    @Override
    public void abandon() {
        abandoned = true;
    }

    @Override
    public String binding() {
        return "in-memory";
    }

    @Override
    public String library() {
        return "none";
    }

    @Override
    public String host() {
        return "node" + rank();
    }

    /** So that a watchdog never halts the tests' JVM. */
    @Override
    public boolean attached() {
        return true;
    }

    @Override
    public Comm world() {
        return world;
    }

    @Override
    public Comm self() {
        return self;
    }

    @Override
    public Optional<Comm> parent() {
        return Optional.empty();
    }

    @Override
    public Datatype datatype(Basic basic) {
        return InMemoryDatatype.of(basic);
    }

    @Override
    public long largestBuffer() {
        return Long.MAX_VALUE;
    }

    @Override
    public Part part(MemorySegment memory, long displacement, int count, Datatype datatype) {
        return new InMemoryDatatype.Elements(memory, displacement, count, (InMemoryDatatype) datatype);
    }

    @Override
    public Requests requests(int capacity) {
        return new InMemoryComm.Receives();
    }

    @Override
    public int openObjects() {
        return openObjects;
    }

    @Override
    public void close() {}

    @Override
    public Comm comm(long handle) {
        throw lacking();
    }

    @Override
    public Datatype datatype(long handle) {
        throw lacking();
    }

    @Override
    public Datatype struct(List<Datatype.Block> blocks) {
        throw lacking();
    }

    @Override
    public Memory allocMem(long bytes, Map<String, String> hints) {
        throw lacking();
    }

    @Override
    public NativeMpi nativeMpi() {
        throw lacking();
    }

    @Override
    public void attachBuffer(MemorySegment buffer) {
        throw lacking();
    }

    @Override
    public void detachBuffer() {
        throw lacking();
    }

    @Override
    public ThreadLevel threadLevel() {
        return ThreadLevel.SINGLE;
    }

    @Override
    public String openPort() {
        throw lacking();
    }

    @Override
    public void closePort(String port) {
        throw lacking();
    }

    @Override
    public Comm join(int socket) {
        throw lacking();
    }

    @Override
    public MpiFile openFile(Path file) {
        throw lacking();
    }

    static MpiException lacking() {
        return new MpiException("The in-memory MPI has no such call.");
    }
}
