/** The example {@code basic-info}. */
module org.latencysuite.examples.basicinfo {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.basicinfo;
}
