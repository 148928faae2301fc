/** The built-in datatypes. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.datatypes {
    requires transitive org.latencysuite;

    exports org.latencysuite.datatypes;

    provides org.latencysuite.spi.Catalog.Source with
            org.latencysuite.datatypes.internal.BuiltInDatatypes;
}
