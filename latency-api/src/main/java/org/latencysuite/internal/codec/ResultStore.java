package org.latencysuite.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;

/**
 * Keeps results in memory, and gives equal ones back. A pair of a large survey takes some 200 bytes beside its samples,
 * in place of 10 KB.
 */
public final class ResultStore {
    private final List<Supplier<Result>> stored = new ArrayList<>();
    private final Interner interner = new Interner();

    public void add(Result result) {
        stored.add(pack(result));
    }

    public void set(int index, Result result) {
        stored.set(index, pack(result));
    }

    public Result get(int index) {
        return stored.get(index).get();
    }

    public int size() {
        return stored.size();
    }

    /** Returns those so far, as a {@link LazyList}. */
    public List<Result> results() {
        return new LazyList<>(stored);
    }

    private Supplier<Result> pack(Result result) {
        if (!PairHead.suits(result.description())) {
            return () -> result;
        }
        PairHead head = PairHead.of(result.description());
        List<PackedRow> rows = new ArrayList<>();
        for (Row row : result.rows()) {
            rows.add(new PackedRow(row, interner));
        }
        return new PackedPair(
                new PairHead(
                        interner.intern(head.shared()),
                        head.benchmark(),
                        interner.intern(head.started()),
                        interner.intern(head.first()),
                        interner.intern(head.second()),
                        interner.internEach(head.readings())),
                result.description().zeroBytes().map(Timing::samples).orElse(null),
                List.copyOf(rows),
                interner.intern(result.outcome()));
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and the array never leaves it.
    private record PackedPair(PairHead head, double @Nullable [] zeroBytes, List<PackedRow> rows, Outcome outcome)
            implements Supplier<Result> {
        @Override
        public Result get() {
            return new Result(
                    head.description(Optional.ofNullable(zeroBytes).map(Timing::of)),
                    rows.stream().map(PackedRow::unpack).toList(),
                    outcome);
        }
    }

    private static final class PackedRow {
        private final long bytes;
        private final int rounds;
        private final double[] samples;
        private final double megabytesPerSecond;
        private final SortedMap<String, Secondary> secondaries;
        private final Row.Quality quality;

        PackedRow(Row row, Interner interner) {
            bytes = row.bytes();
            rounds = row.rounds();
            samples = row.time().samples();
            megabytesPerSecond = row.megabytesPerSecond();
            secondaries = interner.intern(row.secondaries());
            quality = interner.intern(row.quality());
        }

        Row unpack() {
            return new Row(bytes, rounds, Timing.of(samples), megabytesPerSecond, secondaries, quality);
        }
    }
}
