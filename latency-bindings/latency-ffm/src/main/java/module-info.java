/** The {@code ffm} binding: calls any MPI library through the Foreign Function API. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after this one.
module org.latencysuite.ffm {
    requires org.latencysuite;
    requires org.slf4j;

    exports org.latencysuite.ffm to
            org.latencysuite.cli,
            org.latencysuite.ompi;

    provides org.latencysuite.mpi.Binding with
            org.latencysuite.ffm.FfmBinding;
}
