module example {
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;
}
