/** The tutorial's primitive. */
module org.latencysuite.examples.ownprimitive {
    requires transitive org.latencysuite;
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    provides org.latencysuite.spi.TransferPrimitive with
            org.latencysuite.examples.ownprimitive.Acknowledged;
}
