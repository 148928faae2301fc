/** The benchmark, the SPI of its building blocks, the MPI vocabulary they are written in, and results. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // Commons Math and HdrHistogram have no module descriptor.
module org.latencysuite {
    requires static transitive org.jspecify;
    requires HdrHistogram;
    requires commons.math3;
    requires java.management;
    requires org.slf4j;

    exports org.latencysuite;
    exports org.latencysuite.machine;
    exports org.latencysuite.mpi;
    exports org.latencysuite.result;
    exports org.latencysuite.spi;

    uses org.latencysuite.Progress;
    uses org.latencysuite.mpi.Binding;
    uses org.latencysuite.spi.Catalog.Source;
    uses org.latencysuite.spi.CommunicatorFactory;
    uses org.latencysuite.spi.DatatypeFactory;
    uses org.latencysuite.spi.ResultSink;
    uses org.latencysuite.spi.TransferPrimitive;

    provides org.latencysuite.spi.CommunicatorFactory with
            org.latencysuite.internal.World;
    provides org.latencysuite.spi.DatatypeFactory with
            org.latencysuite.internal.Bytes;
}
