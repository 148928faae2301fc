package org.latencysuite.ompi;

import java.nio.file.Path;
import java.util.ServiceLoader;
import org.latencysuite.ffm.FfmBinding;
import org.latencysuite.mpi.Binding;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.ThreadLevel;

/** The {@code ompi-java} binding, for {@link ServiceLoader}. It names no {@code mpi.*} class until it is started. */
public final class OmpiJavaBinding implements Binding {
    /** For {@link ServiceLoader}. */
    public OmpiJavaBinding() {}

    @Override
    public String name() {
        return "ompi-java";
    }

    @Override
    public Mpi start(ThreadLevel level) {
        FfmBinding.requireUnstarted();
        loadJar();
        return OmpiMpi.start(level);
    }

    @Override
    public Mpi attach() {
        loadJar();
        return OmpiMpi.attach();
    }

    private static void loadJar() {
        Path library = FfmBinding.libraryFile();
        if (!FfmBinding.isOpenMpi()) {
            throw new MpiException(
                    "The ompi-java binding needs Open MPI, and " + library + " is another MPI. Use ffm.");
        }
        try {
            Class.forName("mpi.MPI");
        } catch (ClassNotFoundException e) {
            throw new MpiException(
                    "The ompi-java binding needs Open MPI's mpi.jar on the class path. Add it, or use the ffm binding"
                            + " with -D" + Mpi.BINDING_PROPERTY + "=ffm.",
                    e);
        } catch (UnsatisfiedLinkError e) {
            throw new MpiException(
                    "The ompi-java binding can't load libmpi_java. If this Open MPI was built with its Java bindings,"
                            + " add -Djava.library.path=" + library.getParent() + " (on Debian it is in the package"
                            + " libopenmpi-dev). Otherwise use ffm.",
                    e);
        }
    }
}
