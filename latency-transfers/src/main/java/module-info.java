/** The built-in transfer primitives. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.transfers {
    requires transitive org.latencysuite;

    exports org.latencysuite.transfers;

    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.transfers.internal.BuiltInTransfers;
}
