package org.latencysuite.internal;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BufferUse;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/** What a benchmark is set to. An instance is changed only between {@link #copy} and being wrapped in a benchmark. */
public final class Settings implements Cloneable {
    /** The most samples of one size. */
    public static final int MOST_SAMPLES = 1_000_000;

    public TransferPrimitive primitive;
    public DatatypeFactory datatype = new Bytes();
    /** Null when it is the sending side's. */
    public @Nullable DatatypeFactory receiveDatatype;

    public CommunicatorFactory communicator = new World();
    public Sizes sizes = Sizes.sweep();
    public List<ResultSink> sinks = List.of();
    public String description = "";
    public int segments = 1;
    public boolean verify;
    public boolean overlap;
    public boolean allocMem;
    public BufferUse buffers = BufferUse.REUSED;
    public Pack pack = Pack.NONE;
    /** The user's own code, in place of {@link #pack}. */
    public @Nullable Packer packer;

    public boolean heap;
    public boolean tail;
    public boolean refine;
    /** Who else measures meanwhile: empty for nobody. */
    public String company = "";
    /** The most ranks that measure at once on any host, where they are more than this pair. */
    public int ranksOnAHost;

    /** What spoils the numbers and can be seen only from outside the pair. */
    public List<String> warnings = List.of();

    public Map<String, String> hints = Map.of();
    public double precision = 1;
    public @Nullable Duration timePerSize;
    /** Zero leaves it to the precision. */
    public int samples;
    /** Zero leaves it to calibration. */
    public int rounds;

    public Duration warmUpLimit = Duration.ofSeconds(3);
    public Duration timeout = Duration.ofSeconds(60);
    public @Nullable Boolean haltOnStall;

    public Settings(TransferPrimitive primitive) {
        this.primitive = primitive;
    }

    public Settings copy() {
        try {
            return (Settings) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** An interval narrows with the root of the number of samples, so a finer one gets the square in time. */
    long nanosPerSize() {
        return timePerSize != null
                ? timePerSize.toNanos()
                : (long) Math.clamp(40e6 / precision / precision, 40e6, 10e9);
    }

    /** Takes over how long to measure, as the variants of one measurement must. */
    void takeEffortOf(Settings leader) {
        precision = leader.precision;
        timePerSize = leader.timePerSize;
        samples = leader.samples;
        rounds = leader.rounds;
    }

    /** Returns whether rounds are timed one at a time, with work between them. */
    boolean stepped() {
        return verify || buffers != BufferUse.REUSED;
    }

    boolean packs() {
        return pack != Pack.NONE || packer != null;
    }

    String datatypeLabel() {
        return datatype.label() + (receiveDatatype == null ? "" : "/" + receiveDatatype.label());
    }

    String subject() {
        return primitive.label() + " of " + datatypeLabel();
    }

    /** Returns the settings that change a number, by their names in result files. */
    SortedMap<String, String> stated() {
        SortedMap<String, String> stated = new TreeMap<>();
        stated.put("segments", Integer.toString(segments));
        stated.put("window", Integer.toString(primitive.window()));
        stated.put("verify", Boolean.toString(verify));
        stated.put("overlap", Boolean.toString(overlap));
        stated.put("alloc_mem", Boolean.toString(allocMem));
        stated.put("buffers", buffers.name().toLowerCase(Locale.ROOT));
        stated.put("pack", packer != null ? packer.name() : pack.name().toLowerCase(Locale.ROOT));
        stated.put("heap", Boolean.toString(heap));
        stated.put("tail", Boolean.toString(tail));
        stated.put("company", company);
        stated.put("timing", stepped() ? "stepped" : "batched");
        stated.put("precision_pct", Double.toString(precision));
        stated.put("time_per_size_ms", Double.toString(nanosPerSize() / 1e6));
        stated.put("fixed_samples", samples == 0 ? "" : Integer.toString(samples));
        stated.put("fixed_rounds", rounds == 0 ? "" : Integer.toString(rounds));
        stated.put("hints", hints.isEmpty() ? "" : hints.toString());
        return stated;
    }
}
