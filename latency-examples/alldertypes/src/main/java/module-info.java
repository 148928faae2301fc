/** The example {@code alldertypes}. */
module org.latencysuite.examples.alldertypes {
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.alldertypes;
}
