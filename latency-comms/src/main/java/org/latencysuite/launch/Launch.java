package org.latencysuite.launch;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Result;

/**
 * One start of a Java program on MPI ranks. It can be run any number of times.
 *
 * @param mpirun the MPI, with its variables, hosts and options
 * @param program what each rank runs
 * @param topology which processes there are
 */
public record Launch(Mpirun mpirun, JavaCommand program, Topology topology) {
    /**
     * Starts the ranks, and returns when none is left. Their standard output and standard error go to the two streams
     * as they come.
     *
     * @throws InterruptedException after the ranks have been stopped
     */
    public LaunchOutcome run(OutputStream out, OutputStream err, LaunchMonitor monitor) throws InterruptedException {
        return new Supervisor(this, out, err, monitor).run();
    }

    /**
     * Runs it for its results alone. What the ranks and their launcher print is shown only if it fails.
     *
     * @throws MpiException with the cause, if it fails
     */
    public List<Result> results(LaunchMonitor monitor) throws InterruptedException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        LaunchOutcome outcome = run(printed, printed, monitor);
        if (outcome.failure().isPresent() || outcome.exitStatus() != 0) {
            System.err.writeBytes(printed.toByteArray());
        }
        return outcome.resultsUnlessFailed();
    }
}
