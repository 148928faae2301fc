/** The example {@code basic}. */
module org.latencysuite.examples.basic {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.basic;
}
