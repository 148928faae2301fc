package org.latencysuite.ffm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.launch.Installation;
import org.latencysuite.tests.Shell;

/** The binding's knowledge of the MPI under test. */
@Tag("every-mpi")
final class AbiIT {
    @Test
    void theTableMatchesTheInstalledHeader(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        Abi abi = Library.get().abi();
        Path include = Shell.installation().prefix().resolve("include");
        String header = abi == Abi.STANDARD ? "mpi_abi.h" : "mpi.h";
        boolean ownWrapper = System.getProperty("latency.mpi.prefix") == null;
        assumeTrue(ownWrapper || Files.exists(include.resolve(header)), "This MPI came without its header");

        StringBuilder program = new StringBuilder(
                "#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n#include <" + header + ">\n");
        program.append("#define CHECK(claim) if (!(claim)) puts(#claim);\nint main(void) {\n");
        for (Constant constant : Constant.values()) {
            program.append("CHECK((intptr_t) %s == (intptr_t) %s)\n".formatted(constant, constant.inC(abi)));
        }
        for (String handle : List.of("Comm", "Datatype", "Request", "Win", "Group", "Info", "Op")) {
            program.append("CHECK(sizeof(MPI_%s) == %d)\n"
                    .formatted(handle, abi.handle().byteSize()));
        }
        program.append(
                "CHECK(sizeof(MPI_File) == 8 && sizeof(MPI_Aint) == 8 && sizeof(MPI_Count) == 8 && sizeof(MPI_Status) <= 64)\n");
        program.append("CHECK(MPI_MAX_LIBRARY_VERSION_STRING <= %1$d && MPI_MAX_PORT_NAME <= %1$d)\n"
                .formatted(Calls.LONGEST_STRING));
        program.append("CHECK(offsetof(MPI_Status, MPI_SOURCE) == %1$d && offsetof(MPI_Status, MPI_TAG) == %1$d + 4)\n"
                .formatted(abi.sourceInStatus()));
        Files.writeString(folder.resolve("check.c"), program + "puts(\"checked\");\n}\n");

        Path library = Library.get().file();
        String compiler = Shell.assumeProgram(ownWrapper ? "mpicc" : "gcc").toString();
        shell.run(
                        compiler,
                        "check.c",
                        "-I" + include,
                        library.toString(),
                        "-Wl,-rpath," + library.getParent(),
                        "-Wl,--allow-shlib-undefined",
                        "-o",
                        "check")
                .succeeded();
        assertThat(shell.run("./check").succeeded().out()).isEqualTo("checked\n");
    }

    @Test
    void anUnknownLibraryIsRefusedWithWhatWasTried(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        Files.writeString(folder.resolve("odd.c"), "int PMPI_Init(void) { return 0; }\n");
        shell.run(Shell.assumeProgram("gcc").toString(), "-shared", "-fPIC", "odd.c", "-o", "odd.so")
                .succeeded();
        Shell.Done unknown = shell.with("PMI_RANK", "0").run(Shell.LATENCY, "run", "--mpi-library", "./odd.so");
        unknown.failed(1, "no known MPI family", "ompi_mpi_comm_world", "-Dlatency.mpi.abi");
        Shell.Done named = shell.with("PMI_RANK", "0")
                .with("JDK_JAVA_OPTIONS", "-Dlatency.mpi.abi=mpich")
                .run(Shell.LATENCY, "run", "--mpi-library", "./odd.so");
        named.failed(1, "has no MPI_Finalized");
    }

    @Test
    void aLibraryThatIsNotTheLaunchersIsNamedAsSuch(@TempDir Path folder) throws Exception {
        assumeTrue(Shell.installation().family() == Installation.Family.HYDRA, "This needs a second MPI");
        Shell.Done done = new Shell(folder)
                .mpirun(
                        2,
                        Shell.LATENCY,
                        "run",
                        "--mpi",
                        Installation.onPath().prefix().toString());
        assertThat(done.status()).isNotZero();
        assertThat(done.err()).contains("each believes that it is alone");
    }
}
