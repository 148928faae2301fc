package org.latencysuite.spi;

/** Another round, except for the methods that a subclass overrides. */
public abstract class RoundDecorator implements Round {
    private final Round real;

    /** Decorates this round. */
    protected RoundDecorator(Round real) {
        this.real = real;
    }

    @Override
    public void start() {
        real.start();
    }

    @Override
    public void finish() {
        real.finish();
    }

    @Override
    public void beginBatch() {
        real.beginBatch();
    }

    @Override
    public void endBatch() {
        real.endBatch();
    }

    @Override
    public Verification verification(Verification standard) {
        return real.verification(standard);
    }

    @Override
    public void close() {
        real.close();
    }
}
