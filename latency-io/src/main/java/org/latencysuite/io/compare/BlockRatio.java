package org.latencysuite.io.compare;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * The ratio between two sides that were launched in blocks: the geometric mean of the blocks' ratios.
 *
 * <p>Its interval is a confidence sequence, which holds however often it is looked at while blocks are added. That is
 * Lai's, for Student's statistic: the likelihood ratio averaged over normally distributed effects is a martingale, and
 * exceeds 1/error with at most the probability error.
 */
final class BlockRatio implements Estimate {
    /** The weight of the prior, in blocks. Less would decide large effects a block sooner, and small ones later. */
    private static final double PRIOR_BLOCKS = 0.25;

    /** A control that varies by less than its clock's resolution explains nothing. */
    private static final double LEAST_DRIFT = 0.01;

    private final int blocks;
    private final double mean;
    private final double standardError;
    private final double effectiveBlocks;
    private final int freedom;

    /**
     * Both have a logarithm for each block. Even within a state, times follow the control's arithmetic. So where that
     * varies, and favours neither side, the ratio is the one that a line through the blocks has at equal arithmetic.
     */
    BlockRatio(double[] ratios, double[] ratiosOfControl) {
        blocks = ratios.length;
        double drift = Math.sqrt(StatUtils.variance(ratiosOfControl));
        if (blocks > 4 && drift > Math.max(LEAST_DRIFT, Math.abs(StatUtils.mean(ratiosOfControl)))) {
            SimpleRegression line = new SimpleRegression();
            for (int i = 0; i < blocks; i++) {
                line.addData(ratiosOfControl[i], ratios[i]);
            }
            mean = line.getIntercept();
            standardError = line.getInterceptStdErr();
            effectiveBlocks = 1 / (1.0 / blocks + Math.pow(StatUtils.mean(ratiosOfControl), 2) / line.getXSumSquares());
            freedom = blocks - 2;
        } else {
            mean = StatUtils.mean(ratios);
            standardError = Math.sqrt(StatUtils.variance(ratios) / blocks);
            effectiveBlocks = blocks;
            freedom = blocks - 1;
        }
    }

    @Override
    public double ratio() {
        return Math.exp(mean);
    }

    @Override
    public Interval interval(double error) {
        return around(boundary(effectiveBlocks, freedom, error));
    }

    @Override
    public Interval atFirstSight(double error) {
        return freedom < 2
                ? Interval.NONE
                : around(new TDistribution(null, freedom).inverseCumulativeProbability(1 - error / 2));
    }

    @Override
    public int count() {
        return blocks;
    }

    @Override
    public int fewest(double error) {
        int enough = 3;
        while (Double.isNaN(boundary(enough, enough - 2, error))) {
            enough++;
        }
        return enough;
    }

    private Interval around(double standardErrors) {
        double reach = standardErrors * standardError;
        return Double.isNaN(reach) ? Interval.NONE : new Interval(Math.exp(mean - reach), Math.exp(mean + reach));
    }

    /** Returns the statistic at which the martingale reaches 1/error; NaN if so few blocks can't take it there. */
    private static double boundary(double blocks, int freedom, double error) {
        double weight = blocks / (blocks + PRIOR_BLOCKS);
        double explained = (1 - Math.pow(error * Math.sqrt(1 - weight), 2.0 / (freedom + 1))) / weight;
        return explained < 1 ? Math.sqrt(freedom * explained / (1 - explained)) : Double.NaN;
    }
}
