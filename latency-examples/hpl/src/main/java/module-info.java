/** The example {@code hpl}. */
module org.latencysuite.examples.hpl {
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.hpl;
}
