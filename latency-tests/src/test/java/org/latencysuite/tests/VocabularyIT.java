package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.examples.ownprimitive.Probing;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.NativeMpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Receiver;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** Probes, wildcards, the other sends, and any function by its name. */
@Tag("every-mpi")
final class VocabularyIT extends OnEachBinding {
    @Override
    public List<Case> cases(List<String> arguments) {
        return List.of(
                new Case(
                        "probes and wildcards tell a message's source, tag and size",
                        mpi -> onCopy(mpi, VocabularyIT::probes)),
                new Case("waiting for any completes each once", mpi -> onCopy(mpi, VocabularyIT::waitAny)),
                new Case(
                        "a function by name takes handles, constants and many arguments",
                        mpi -> onCopy(mpi, VocabularyIT::byName)),
                new Case(
                        "a missing function or constant and an error code are exceptions",
                        mpi -> onCopy(mpi, VocabularyIT::refusals)),
                new Case("the tutorial's primitive of native calls delivers", mpi -> delivers(mpi, new Probing())),
                new Case(
                        "a stream delivers behind unmatched receives",
                        mpi -> delivers(mpi, Transfers.streamBehind(3, 50))),
                new Case("partitions deliver, or are unsupported where MPI lacks them", VocabularyIT::partitions));
    }

    private static void onCopy(Mpi mpi, Consumer<Comm> body) {
        try (Comm comm = mpi.world().dup(Map.of())) {
            body.accept(comm);
            comm.barrier();
        }
    }

    private static Part ints(Comm comm, int... values) {
        return comm.mpi()
                .part(
                        Arena.global().allocateFrom(JAVA_INT, values),
                        0,
                        values.length,
                        comm.mpi().datatype(Basic.INT));
    }

    private static void probes(Comm comm) {
        Receiver receiver = comm.receiver();
        assertThat(receiver.iprobe(Receiver.ANY, 99) || receiver.improbe(Receiver.ANY, 99))
                .isFalse();
        Part in = ints(comm, 0, 0, 0, 0);
        for (int way = 0; way < 4; way++) {
            if (comm.rank() == 1) {
                comm.send(ints(comm, way, 6, 7), 0, 40 + way);
                continue;
            }
            switch (way) {
                case 0 -> receiver.probe(Receiver.ANY, Receiver.ANY);
                case 1 -> receiver.mprobe(Receiver.ANY, Receiver.ANY);
                case 2 -> spinUntil(() -> receiver.iprobe(1, Receiver.ANY));
                default -> spinUntil(() -> receiver.improbe(Receiver.ANY, 43));
            }
            assertThat(List.of(receiver.source(), receiver.tag(), receiver.count(in.datatype())))
                    .containsExactly(1, 40 + way, 3);
            if (way % 2 == 0) {
                receiver.recv(in, Receiver.ANY, Receiver.ANY);
            } else {
                receiver.mrecv(in);
            }
            assertThat(in.memory().toArray(JAVA_INT)).containsExactly(way, 6, 7, 0);
            assertThat(receiver.tag()).isEqualTo(40 + way);
        }
    }

    private static void spinUntil(BooleanSupplier found) {
        while (!found.getAsBoolean()) {
            Thread.onSpinWait();
        }
    }

    private static void waitAny(Comm comm) {
        Requests requests = comm.mpi().requests(2);
        int other = 1 - comm.rank();
        comm.irecv(ints(comm, 0), other, 0, requests);
        comm.irecv(ints(comm, 0), other, 1, requests);
        for (int tag : new int[] {1, 0}) {
            comm.send(ints(comm, tag), other, tag);
            assertThat(requests.awaitAny()).isEqualTo(tag);
            comm.barrier();
        }
        assertThat(requests.awaitAny()).isEqualTo(-1);
        comm.irecv(ints(comm, 0), other, 2, requests);
        requests.cancel();
    }

    private static void byName(Comm comm) {
        NativeMpi c = comm.mpi().nativeMpi();
        NativeMpi.Cells cells = c.cells(2);
        c.function("MPI_Comm_dup").call(comm.handle(), cells.addressOfHandle(1));
        NativeMpi.Status status = c.status();
        Part in = ints(comm, 0, 0);
        long type = c.constant("MPI_INT");
        c.function("MPI_Sendrecv")
                .call(
                        ints(comm, 10 + comm.rank()).address(),
                        1,
                        type,
                        1L - comm.rank(),
                        5,
                        in.address(),
                        2,
                        type,
                        c.constant("MPI_ANY_SOURCE"),
                        c.constant("MPI_ANY_TAG"),
                        cells.getHandle(1),
                        status.address());
        assertThat(List.of(
                        status.source(),
                        status.tag(),
                        status.count(in.datatype()),
                        in.memory().get(JAVA_INT, 0)))
                .containsExactly(1 - comm.rank(), 5, 1, 11 - comm.rank());
        c.function("MPI_Comm_free").call(cells.addressOfHandle(1));
        assertThat(cells.getHandle(1)).isEqualTo(c.constant("MPI_COMM_NULL"));
        cells.setInt(0, 1 << comm.rank());
        c.function("MPI_Allreduce")
                .call(c.constant("MPI_IN_PLACE"), cells.address(), 1, type, c.constant("MPI_BOR"), comm.handle());
        assertThat(cells.getInt(0)).isEqualTo(3);
    }

    private static void refusals(Comm comm) {
        NativeMpi c = comm.mpi().nativeMpi();
        assertThat(List.of(c.has("MPI_Exscan"), c.has("MPI_Nonsense"), c.has("system")))
                .containsExactly(true, false, false);
        assertThatThrownBy(() -> c.function("MPI_Nonsense"))
                .isInstanceOf(MpiException.class)
                .hasMessageContaining("no function MPI_Nonsense");
        assertThatThrownBy(() -> c.function("MPI_Wtime")).hasMessageContaining("no error code");
        assertThatThrownBy(() -> c.constant("MPI_ANY")).hasMessageContaining("MPI_ANY_TAG");
        assertThatThrownBy(() -> c.function("MPI_Send")
                        .call(c.cells(1).address(), 1, c.constant("MPI_INT"), 77, 0, comm.handle()))
                .isInstanceOf(MpiException.class)
                .hasMessageContaining("MPI_Send failed");
    }

    private static void delivers(Mpi mpi, TransferPrimitive primitive) {
        Benchmark verified = quick(primitive).verify(true).sizes(Sizes.bytes(0, 6, 7, 200_000));
        assertThat(Benchmark.runAll(mpi, List.of(verified, verified.segments(3), verified.verify(false))))
                .allMatch(result -> result.rows().size() == 4);
    }

    private static void partitions(Mpi mpi) {
        if (mpi.nativeMpi().has("MPI_Psend_init")) {
            delivers(mpi, Transfers.partitioned(4));
        } else {
            failsOnEveryRank(mpi, quick(Transfers.partitioned(4)), "is unsupported", "MPI_Psend_init");
        }
    }
}
