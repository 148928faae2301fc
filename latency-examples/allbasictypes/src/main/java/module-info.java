/** The example {@code allbasictypes}. */
module org.latencysuite.examples.allbasictypes {
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    exports org.latencysuite.examples.allbasictypes;
}
