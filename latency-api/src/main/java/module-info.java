/** The benchmark, the SPI of its building blocks, the MPI vocabulary they are written in, and results. */
@org.jspecify.annotations.NullMarked
// Commons Math and HdrHistogram have no module descriptor, and the modules that it exports to are built after this one.
@SuppressWarnings({"requires-automatic", "module"})
module org.latencysuite {
    requires static transitive org.jspecify;
    requires HdrHistogram;
    requires com.google.gson;
    requires commons.math3;
    requires java.management;
    requires org.slf4j;

    exports org.latencysuite;
    exports org.latencysuite.machine;
    exports org.latencysuite.mpi;
    exports org.latencysuite.result;
    exports org.latencysuite.spi;
    exports org.latencysuite.internal.binding to
            org.latencysuite.comms,
            org.latencysuite.ffm,
            org.latencysuite.ompi,
            org.latencysuite.testkit;
    exports org.latencysuite.internal.codec to
            org.latencysuite.cli,
            org.latencysuite.comms,
            org.latencysuite.io;
    exports org.latencysuite.internal.collect to
            org.latencysuite.cli;
    exports org.latencysuite.internal.facts to
            org.latencysuite.cli,
            org.latencysuite.io;
    exports org.latencysuite.internal.system to
            org.latencysuite.cli,
            org.latencysuite.comms,
            org.latencysuite.ffm,
            org.latencysuite.transfers;

    uses org.latencysuite.Progress;
    uses org.latencysuite.mpi.Binding;
    uses org.latencysuite.spi.Catalog.Source;
    uses org.latencysuite.spi.CollectivePrimitive;
    uses org.latencysuite.spi.CommunicatorFactory;
    uses org.latencysuite.spi.DatatypeFactory;
    uses org.latencysuite.spi.ResultSink;
    uses org.latencysuite.spi.TransferPrimitive;

    provides org.latencysuite.spi.CommunicatorFactory with
            org.latencysuite.internal.plan.World;
    provides org.latencysuite.spi.DatatypeFactory with
            org.latencysuite.internal.plan.Bytes;
}
