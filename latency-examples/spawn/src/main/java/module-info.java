/** The example {@code spawn}. */
module org.latencysuite.examples.spawn {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.spawn;
}
