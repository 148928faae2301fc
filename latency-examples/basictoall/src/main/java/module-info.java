/** The example {@code basictoall}. */
module org.latencysuite.examples.basictoall {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.basictoall;
}
