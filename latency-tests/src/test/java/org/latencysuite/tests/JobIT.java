package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Job;

/** Open MPI's launchers leave their files behind when a second signal follows the first. */
final class JobIT {
    @Test
    void aLauncherThatIsClearingUpAfterCtrlCGetsNoSecondSignal(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        List<String> words = new ArrayList<>(List.of("setsid", "env", "--default-signal=INT"));
        words.addAll(JavaCommand.likeThisJvm(TwoLaunchers.class.getName()).words());
        try (Shell.Running running = shell.start(words)) {
            running.until(() -> Files.exists(folder.resolve("quick")) && Files.exists(folder.resolve("slow")));
            shell.run("bash", "-c", "kill -s INT -- -" + running.job().handle().pid())
                    .succeeded();
            running.await();
        }
        assertThat(folder.resolve("slow")).hasContent("cleared up");
    }

    /** Closes one launcher when the other has ended, as the two sides of connect do. */
    static final class TwoLaunchers {
        private TwoLaunchers() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            try (Job _ = launcher("slow", "0.7");
                    Job quick = launcher("quick", "0.2")) {
                quick.await();
            }
        }

        private static Job launcher(String name, String secondsToClearUp) throws IOException {
            String script = "trap 'sleep $1; echo cleared up >$0; exit' INT; : >$0; while :; do sleep 0.05; done";
            return Job.start(new ProcessBuilder("bash", "-c", script, name, secondsToClearUp), System.out, System.err);
        }
    }
}
