package org.latencysuite.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.memory.BlockPool;
import org.latencysuite.internal.memory.BlockStorage;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.sampling.Batch;
import org.latencysuite.internal.sampling.CommonStarts;
import org.latencysuite.internal.sampling.GroupBatch;
import org.latencysuite.internal.sampling.RankTally;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.system.AvailableMemory;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.CommonClock;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.internal.team.Team;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.Round;

/** A collective that is open on a group of ranks. */
final class OpenCollective implements OpenPrimitive {
    private final Crew crew;
    private final CommonStarts starts;
    private final BlockStorage storage;
    private final CollectiveTransfer transfer;

    /**
     * Checks that this machine's memory will do, and returns how to open each plan.
     *
     * @param machines tells for each rank which machine it is on
     */
    static Function<Plan, OpenPrimitive> opener(
            Crew crew,
            Rig rig,
            List<Plan> plans,
            List<String> machines,
            boolean sharesCores,
            Consumer<Runnable> frees) {
        Team group = crew.group();
        BlockPool pool = new BlockPool(crew.mpi(), plans, group.index());
        frees.accept(pool::close);
        List<Integer> here = IntStream.range(0, group.size())
                .filter(rank -> machines.get(rank).equals(machines.get(group.index())))
                .boxed()
                .toList();
        // All look before any allocates.
        crew.agreement().failIf(AvailableMemory.shortage(Path.of("/"), pool.bytesOf(here)));
        CommonStarts starts = new CommonStarts(
                rig, sharesCores ? Optional.empty() : Optional.of(new CommonClock(group, rig.clock(), machines)));
        return plan -> new OpenCollective(crew, starts, plan, pool, frees);
    }

    private OpenCollective(Crew crew, CommonStarts starts, Plan plan, BlockPool pool, Consumer<Runnable> frees) {
        Agreement all = crew.agreement();
        CollectivePrimitive primitive = plan.specification().collective();
        all.unsupportedIf(
                primitive.reduction().isPresent()
                                && !isPredefinedNumber(plan.sent().datatype(), crew.mpi())
                        ? Optional.of("MPI's reductions take only predefined numbers. Take int, long, float or double.")
                        : Optional.empty());
        this.crew = crew;
        this.starts = starts;
        this.storage = all.get(() -> new BlockStorage(pool, plan, crew.groupComm()));
        Comm comm =
                all.collectively(() -> crew.groupComm().dup(plan.specification().hints()));
        frees.accept(comm::close);
        this.transfer = all.collectively(() -> primitive.open(comm));
        frees.accept(transfer::close);
        // An MPI that lacks the function says so here, where that costs the run only this benchmark.
        all.collectively(() -> transfer.prepare(storage.at(plan.smallestCount())))
                .close();
    }

    /** MPI skips most collectives that have no data. */
    @Override
    public boolean hasZeroByteLatency() {
        return false;
    }

    @Override
    public AtSize at(long count) {
        RankTally tally = new RankTally(crew.group());
        BlockStorage.Placed blocks = storage.at(count);
        return new AtSize() {
            @Override
            public Prepared prepare() {
                Round round = crew.agreement().collectively(() -> transfer.prepare(blocks));
                return new Prepared(
                        new GroupBatch(starts, round, Optional.of(tally)),
                        round.verification(blocks.verification()),
                        blocks::rewrite,
                        round::close);
            }

            @Override
            public Batch batchOf(Round other) {
                return new GroupBatch(starts, other, Optional.empty());
            }

            @Override
            public double wallNanos(double roundNanos) {
                return GroupBatch.windowNanos(roundNanos);
            }

            @Override
            public Map<String, Secondary> secondaries(Timing time) {
                return Map.of(Facts.RANKS.name(), tally.result(time).asSecondary());
            }
        };
    }

    private static boolean isPredefinedNumber(Datatype datatype, Mpi mpi) {
        return datatype.basic()
                .filter(basic -> basic != Basic.BYTE && mpi.datatype(basic).handle() == datatype.handle())
                .isPresent();
    }
}
