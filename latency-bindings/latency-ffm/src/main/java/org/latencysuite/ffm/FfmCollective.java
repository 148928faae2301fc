package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Reduction;

/** A blocking or non-blocking collective with its arguments worked out in advance. */
final class FfmCollective implements Persistent {
    private static final MemorySegment REDUCE_LOCAL = Calls.symbol("MPI_Reduce_local");
    private static final long SUM = Constant.MPI_SUM.value();
    private static final long PROD = Constant.MPI_PROD.value();
    private static final long MIN = Constant.MPI_MIN.value();
    private static final long MAX = Constant.MPI_MAX.value();

    private final String name;
    private final MemorySegment function;
    private final long[] arguments = new long[10];
    private final int arity;
    private final @Nullable FfmRequests request;
    private final Arena arrays;
    private final OpenObjects.Entry entry;

    private FfmCollective(String name, long[] given, @Nullable FfmRequests request, Arena arrays) {
        this.name = name;
        this.function = Calls.symbol(name);
        this.arity = given.length;
        this.request = request;
        this.arrays = arrays;
        this.entry = OpenObjects.add("a prepared collective");
        System.arraycopy(given, 0, arguments, 0, given.length);
    }

    static Persistent prepare(CollectiveCall call, FfmComm comm) {
        Arena arrays = Arena.ofConfined();
        try {
            long[] given = argumentsOf(call, comm, arrays);
            FfmRequests request = new FfmRequests(1);
            return switch (call.form()) {
                case BLOCKING -> new FfmCollective(call.functionName(), given, null, arrays);
                case NON_BLOCKING ->
                    new FfmCollective(call.functionName(), with(given, request.next(1)), request, arrays);
                case PERSISTENT -> {
                    initialise(call.functionName(), with(with(given, Constant.MPI_INFO_NULL.value()), request.next(1)));
                    yield request.persistent(arrays::close);
                }
            };
        } catch (RuntimeException e) {
            arrays.close();
            throw e;
        }
    }

    static void reduceLocal(FfmPart operand, FfmPart result, Reduction reduction) {
        Calls.check(
                "MPI_Reduce_local",
                Native.call(
                        REDUCE_LOCAL,
                        operand.address(),
                        result.address(),
                        result.count(),
                        result.type(),
                        handleOf(reduction),
                        0,
                        0));
    }

    @Override
    public void start() {
        long[] a = arguments;
        long result;
        if (arity <= 7) {
            result = Native.call(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
        } else if (arity == 8) {
            result = Native.call8(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
        } else {
            result = Native.callWide(function, a);
        }
        Calls.check(name, result);
    }

    @Override
    public void await() {
        if (request != null) {
            request.complete(1);
        }
    }

    @Override
    public void close() {
        arrays.close();
        entry.freed();
    }

    private static void initialise(String name, long[] arguments) {
        // Open MPI 4 has them as an extension.
        String extension = name.replace("MPI_", "MPIX_");
        String found = Native.find(name) != 0 ? name : extension;
        if (Native.find(found) == 0) {
            throw new MpiException("this MPI has no " + name + ", which came with MPI 4.");
        }
        if (arguments.length > 10) {
            ManyArgumentCalls.alltoallvInit(found, arguments);
        } else {
            Calls.call(found, arguments);
        }
    }

    private static long[] argumentsOf(CollectiveCall call, FfmComm comm, Arena arrays) {
        FfmPart out = (FfmPart) call.outgoing();
        FfmPart in = (FfmPart) call.incoming();
        boolean scatters = call.collective() == Collective.SCATTER;
        long send = call.inPlace() && !scatters ? Constant.MPI_IN_PLACE.value() : out.address();
        long receive = call.inPlace() && scatters ? Constant.MPI_IN_PLACE.value() : in.address();
        long operation = handleOf(call.reduction());
        long on = comm.handle();
        return switch (call.collective()) {
            case BARRIER -> new long[] {on};
            case BCAST -> {
                FfmPart own = comm.rank() == call.root() ? out : in;
                yield new long[] {own.address(), own.count(), own.type(), call.root(), on};
            }
            case REDUCE -> new long[] {send, receive, in.count(), in.type(), operation, call.root(), on};
            case ALLREDUCE, REDUCE_SCATTER_BLOCK, SCAN ->
                new long[] {send, receive, in.count(), in.type(), operation, on};
            case GATHER, SCATTER ->
                new long[] {send, out.count(), out.type(), receive, in.count(), in.type(), call.root(), on};
            case ALLGATHER, ALLTOALL, NEIGHBOR_ALLTOALL ->
                new long[] {send, out.count(), out.type(), receive, in.count(), in.type(), on};
            case ALLTOALLV ->
                new long[] {
                    send,
                    forEachRank(comm, arrays, _ -> out.count()),
                    forEachRank(comm, arrays, rank -> Math.multiplyExact(rank, out.count())),
                    out.type(),
                    receive,
                    forEachRank(comm, arrays, _ -> in.count()),
                    forEachRank(comm, arrays, rank -> Math.multiplyExact(rank, in.count())),
                    in.type(),
                    on
                };
        };
    }

    private static long handleOf(Reduction reduction) {
        return switch (reduction) {
            case SUM -> SUM;
            case PROD -> PROD;
            case MIN -> MIN;
            case MAX -> MAX;
        };
    }

    private static long forEachRank(FfmComm comm, Arena arena, IntUnaryOperator value) {
        return arena.allocateFrom(
                        JAVA_INT, IntStream.range(0, comm.size()).map(value).toArray())
                .address();
    }

    private static long[] with(long[] arguments, long last) {
        long[] all = Arrays.copyOf(arguments, arguments.length + 1);
        all[arguments.length] = last;
        return all;
    }
}
