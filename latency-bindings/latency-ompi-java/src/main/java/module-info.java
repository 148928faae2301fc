/** The {@code ompi-java} binding: calls Open MPI through its own Java bindings, {@code mpi.jar}. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // mpi.jar has no module name.
module org.latencysuite.ompi {
    requires transitive mpi;
    requires transitive org.latencysuite;
    requires org.latencysuite.ffm;

    exports org.latencysuite.ompi;

    provides org.latencysuite.mpi.Binding with
            org.latencysuite.ompi.OmpiJavaBinding;
}
