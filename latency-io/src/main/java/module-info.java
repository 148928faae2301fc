/** Result sinks and their formats; reading, comparing and drawing results. */
@SuppressWarnings("requires-automatic") // Commons Math has no module descriptor.
@org.jspecify.annotations.NullMarked
module org.latencysuite.io {
    requires transitive org.latencysuite;
    requires com.google.gson;
    requires commons.math3;
    requires java.xml;
    requires org.apache.commons.csv;

    exports org.latencysuite.io;
    exports org.latencysuite.io.compare;
    exports org.latencysuite.io.read;
    exports org.latencysuite.io.report;
    exports org.latencysuite.io.tune;
    exports org.latencysuite.io.workload;

    opens org.latencysuite.io.compare to
            com.google.gson;
    opens org.latencysuite.io.report to
            com.google.gson;

    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.io.internal.BuiltInSinks;
}
