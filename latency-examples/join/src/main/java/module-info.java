/** The example {@code join}. */
module org.latencysuite.examples.join {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.join;
}
