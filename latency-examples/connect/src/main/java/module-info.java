/** The example {@code connect}. */
module org.latencysuite.examples.connect {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.connect;
}
