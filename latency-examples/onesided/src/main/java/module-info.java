/** The example {@code onesided}. */
module org.latencysuite.examples.onesided {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.onesided;
}
