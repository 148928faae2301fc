/** The {@code latency} command. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.cli {
    requires com.google.gson;
    requires info.picocli;
    requires org.latencysuite.comms;
    requires org.latencysuite.datatypes;
    requires org.latencysuite.examples.allbasictypes;
    requires org.latencysuite.examples.alldertypes;
    requires org.latencysuite.examples.alltransfer;
    requires org.latencysuite.examples.basic;
    requires org.latencysuite.examples.basicinfo;
    requires org.latencysuite.examples.basictoall;
    requires org.latencysuite.examples.connect;
    requires org.latencysuite.examples.duplex;
    requires org.latencysuite.examples.halo;
    requires org.latencysuite.examples.hpl;
    requires org.latencysuite.examples.join;
    requires org.latencysuite.examples.onesided;
    requires org.latencysuite.examples.spawn;
    requires org.latencysuite.ffm;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    opens org.latencysuite.cli to
            com.google.gson,
            info.picocli;

    provides org.latencysuite.Progress with
            org.latencysuite.cli.TerminalProgress;
}
