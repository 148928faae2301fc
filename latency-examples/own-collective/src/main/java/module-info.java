/** An allreduce made of sends, ranked against MPI's. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.examples.owncollective {
    requires org.latencysuite.comms;
    requires org.latencysuite.io;
    requires org.latencysuite.transfers;

    provides org.latencysuite.spi.CollectivePrimitive with
            org.latencysuite.examples.owncollective.ChainAllreduce;
}
