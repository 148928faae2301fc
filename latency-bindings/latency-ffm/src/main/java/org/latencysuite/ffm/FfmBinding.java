package org.latencysuite.ffm;

import java.nio.file.Path;
import java.util.ServiceLoader;
import org.latencysuite.internal.system.RankVariables;
import org.latencysuite.mpi.Binding;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.ThreadLevel;
import org.slf4j.LoggerFactory;

/** The {@code ffm} binding, and what the other binding and the command line borrow from it. */
public final class FfmBinding implements Binding {
    /** For {@link ServiceLoader}. */
    public FfmBinding() {}

    @Override
    public String name() {
        return "ffm";
    }

    @Override
    public Mpi start(ThreadLevel level) {
        requireUnstarted();
        if (level == ThreadLevel.SINGLE) {
            Calls.call("MPI_Init", 0, 0);
        } else {
            Calls.intResult("MPI_Init_thread", 0, 0, FfmMpi.valueOf(level));
        }
        return started();
    }

    @Override
    public Mpi attach() {
        requireUnfinalised();
        if (Calls.intResult("MPI_Initialized") == 0) {
            throw new MpiException("MPI has not been started, so there is nothing to attach to. Use Mpi.start().");
        }
        return new FfmMpi(true);
    }

    /** Loads the MPI library without starting it, and returns its file. */
    public static Path libraryFile() {
        return Library.get().file();
    }

    /** Loads the MPI library, and returns whether it is Open MPI. */
    public static boolean isOpenMpi() {
        return Library.get().abi() == Abi.OPEN_MPI;
    }

    /** Loads the MPI library, and fails unless MPI can still be started. */
    public static void requireUnstarted() {
        requireUnfinalised();
        if (Calls.intResult("MPI_Initialized") != 0) {
            throw new MpiException("MPI is running already. Share that Mpi object, or use Mpi.attach().");
        }
        warnIfSrunLacksPmix();
    }

    /** Takes charge of an MPI that this library has just initialised. */
    public static Mpi started() {
        Mpi mpi = new FfmMpi(false);
        FfmComm.returnErrors(mpi.world().handle());
        FfmComm.returnErrors(mpi.self().handle());
        RankVariables launcher = RankVariables.ofThisProcess();
        int started = launcher.size().orElse(1);
        if (started > 1 && mpi.world().size() == 1) {
            mpi.close();
            throw new MpiException("The launcher started " + started + " processes, but each believes that it is"
                    + " alone: "
                    + (launcher.isSrunTask()
                            ? srunAdvice()
                            : libraryFile() + " doesn't belong to this launcher. Use its own mpirun, or name the"
                                    + " launcher's MPI with " + LibrarySearch.REMEDY + "."));
        }
        // A program that uses the library wouldn't expect it to start a process.
        if (System.getProperty("latency.command") != null) {
            SharedMemoryFiles.guard();
        }
        return mpi;
    }

    /** Open MPI 4 ends the process in MPI_Init then. It is only a warning, since a build with Slurm's PMI goes on. */
    private static void warnIfSrunLacksPmix() {
        RankVariables launcher = RankVariables.ofThisProcess();
        if (launcher.isSrunTask()
                && launcher.rank().orElse(0) == 0
                && isOpenMpi()
                && System.getenv("PMIX_RANK") == null) {
            LoggerFactory.getLogger(FfmBinding.class).warn("If MPI fails to start: {}", srunAdvice());
        }
    }

    private static String srunAdvice() {
        return "srun has to offer the PMI that " + libraryFile() + " was built for. Use srun --mpi="
                + (isOpenMpi() ? "pmix" : "pmi2") + " (srun --mpi=list shows the choices), or leave srun out, and"
                + " latency starts the ranks itself.";
    }

    private static void requireUnfinalised() {
        Library.get();
        if (Calls.intResult("MPI_Finalized") != 0) {
            throw new MpiException("MPI has been finalised, and a process can start it only once. Close it last.");
        }
    }
}
