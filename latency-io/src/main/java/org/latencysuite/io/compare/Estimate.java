package org.latencysuite.io.compare;

/** The ratio of a candidate's time to the baseline's at one size, and how sure it is. */
interface Estimate {
    /** Two ends between which the ratio lies. */
    record Interval(double low, double high) {
        /** For too few launches. Every comparison with its ends is false. */
        static final Interval NONE = new Interval(Double.NaN, Double.NaN);

        boolean exists() {
            return !Double.isNaN(low);
        }
    }

    double ratio();

    /** Returns an interval that misses with at most this probability, half of it on each side. */
    Interval interval(double error);

    /** Returns one that needn't allow for looking repeatedly. It is a reason to look on, and never for a verdict. */
    default Interval atFirstSight(double error) {
        return interval(error);
    }

    /** Returns how many launches of each side it rests on. */
    int count();

    /** Returns how many give an interval at all. */
    int fewest(double error);
}
