package org.latencysuite.internal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Tail;

class TailProbeTest {
    @Test
    void aPercentileNeedsARoundBeyondIt() {
        Histogram nanos = new Histogram(3);
        LongStream.rangeClosed(1, 200).forEach(nanos::recordValue);
        assertThat(TailProbe.tailOf(nanos, value -> value / 2.0)).isEqualTo(new Tail(200, 50, 90, 99, Double.NaN, 100));
    }
}
