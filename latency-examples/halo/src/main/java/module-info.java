/** The example {@code halo}. */
module org.latencysuite.examples.halo {
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.halo;
}
