/** The example {@code duplex}. */
module org.latencysuite.examples.duplex {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.duplex;
}
