/** The built-in communicators, and starting MPI processes. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after this one.
module org.latencysuite.comms {
    requires transitive org.latencysuite;
    requires java.management;

    exports org.latencysuite.comms;
    exports org.latencysuite.launch to
            org.latencysuite.cli,
            org.latencysuite.testkit;

    provides org.latencysuite.Progress with
            org.latencysuite.launch.ProgressRelay;
    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.comms.internal.BuiltInComms;
}
