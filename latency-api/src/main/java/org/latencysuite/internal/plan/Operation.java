package org.latencysuite.internal.plan;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.TransferPrimitive;

/** A benchmark's primitive, of either kind. */
public sealed interface Operation {
    /** Returns the primitive of either kind that a label stands for. */
    static Operation named(String label) {
        String name = label.strip().split(":", -1)[0];
        List<String> known = new ArrayList<>();
        for (TransferPrimitive primitive : Catalog.all(TransferPrimitive.class)) {
            if (primitive.name().equalsIgnoreCase(name)) {
                return new OfPair(Catalog.find(TransferPrimitive.class, label));
            }
            known.add(primitive.name());
        }
        for (CollectivePrimitive collective : Catalog.all(CollectivePrimitive.class)) {
            if (collective.name().equalsIgnoreCase(name)) {
                return new OfGroup(Catalog.find(CollectivePrimitive.class, label));
            }
            known.add(collective.name());
        }
        throw new IllegalArgumentException(
                "Unknown name '" + name + "'. The known ones are: " + String.join(", ", known) + ".");
    }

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
