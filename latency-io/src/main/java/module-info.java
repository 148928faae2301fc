/** Result sinks and their formats. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.io {
    requires transitive org.latencysuite;
    requires com.google.gson;
    requires org.apache.commons.csv;

    exports org.latencysuite.io;

    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.io.internal.BuiltInSinks;
}
