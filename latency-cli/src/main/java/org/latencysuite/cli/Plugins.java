package org.latencysuite.cli;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.ffm.FfmBinding;

/**
 * Loads what the options add to the class path. It is a class loader and not a JVM option, because under the user's own
 * {@code mpirun} the JVM is running before the options are read.
 */
final class Plugins extends URLClassLoader {
    private Plugins(URL[] places) {
        super(places, Plugins.class.getClassLoader());
    }

    /** Makes these files, and a class path as {@code java} takes it, this thread's context. */
    static void load(List<Path> files, String classPath) throws IOException {
        List<Path> all = new ArrayList<>(files);
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (entry.equals("*") || entry.endsWith("/*")) {
                try (var jars = Files.newDirectoryStream(existing(Path.of(entry).resolveSibling(".")), "*.jar")) {
                    jars.forEach(all::add);
                }
            } else if (!entry.isEmpty()) {
                all.add(existing(Path.of(entry)));
            }
        }
        URL[] places = new URL[all.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = all.get(i).toUri().toURL();
        }
        if (places.length > 0) {
            Thread.currentThread().setContextClassLoader(new Plugins(places));
        }
    }

    /** Returns the jars of the {@code ompi-java} binding, which lie in a folder beside this command's jar. */
    static List<Path> ompiJava(@Nullable Path mpiJar) throws IOException {
        URL own = Plugins.class.getProtectionDomain().getCodeSource().getLocation();
        Path folder = Path.of(URI.create(own.toString())).resolveSibling("ompi-java");
        List<Path> jars = List.of(
                folder.resolve("latency-ompi-java.jar"),
                mpiJar == null ? folder.resolve("mpi-jar.jar") : existing(mpiJar));
        if (!jars.stream().allMatch(Files::exists)) {
            throw new IOException("The ompi-java binding needs Open MPI's mpi.jar, which this build could not get."
                    + " Name one with --mpi-jar FILE, or use --binding ffm.");
        }
        return jars;
    }

    /** Finds the jar's native half beside the MPI library in use, so that nobody has to set java.library.path. */
    @Override
    protected @Nullable String findLibrary(String name) {
        Optional<Path> library = name.equals("mpi_java") ? nativeHalf() : Optional.empty();
        // For a spawned JVM, which inherits the property.
        library.ifPresent(file -> System.setProperty("java.library.path", String.valueOf(file.getParent())));
        return library.map(Path::toString).orElse(null);
    }

    static Optional<String> whyNoOmpiJava(@Nullable Path mpiJar) {
        try {
            ompiJava(mpiJar);
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        return nativeHalf().isPresent() ? Optional.empty() : Optional.of("this MPI has no libmpi_java; ffm needs none");
    }

    private static Optional<Path> nativeHalf() {
        return Stream.of(System.mapLibraryName("mpi_java"), "libmpi_java.so.40")
                .map(FfmBinding.libraryFile().toAbsolutePath()::resolveSibling)
                .filter(Files::exists)
                .findFirst();
    }

    private static Path existing(Path file) {
        if (!Files.exists(file)) {
            throw new IllegalArgumentException(file + " doesn't exist. Check the path.");
        }
        return file;
    }
}
