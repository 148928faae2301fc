/** The example {@code alltransfer}. */
module org.latencysuite.examples.alltransfer {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.alltransfer;
}
