package org.latencysuite.internal.plan;

import org.latencysuite.result.Pattern;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.TransferPrimitive;

/** A benchmark's primitive, of either kind. */
public sealed interface Operation {
    String label();

    Pattern pattern();

    /** Returns how many messages a round has. */
    default int window() {
        return 1;
    }

    /** Between two ranks. */
    record OfPair(TransferPrimitive primitive) implements Operation {
        @Override
        public String label() {
            return primitive.label();
        }

        @Override
        public Pattern pattern() {
            return primitive.pattern();
        }

        @Override
        public int window() {
            return primitive.window();
        }
    }

    /** Among any number. */
    record OfGroup(CollectivePrimitive primitive) implements Operation {
        @Override
        public String label() {
            return primitive.label();
        }

        @Override
        public Pattern pattern() {
            return Pattern.COLLECTIVE;
        }
    }
}
