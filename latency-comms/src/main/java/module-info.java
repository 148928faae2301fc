/** The built-in communicators, and starting MPI processes. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.comms {
    requires transitive org.latencysuite;
    requires java.management;

    exports org.latencysuite.comms;
    exports org.latencysuite.comms.launch;

    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.comms.internal.BuiltInComms;
}
