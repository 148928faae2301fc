package org.latencysuite.cli;

import java.util.ArrayList;
import org.latencysuite.ffm.FfmBinding;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;

import java.io.File;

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
                folder.resolve("latency-ompi-java.jar"), mpiJar == null ? folder.resolve("mpi-jar.jar") : existing(mpiJar));
        if (!jars.stream().allMatch(Files::exists)) {
            throw new IOException("The ompi-java binding needs Open MPI's mpi.jar, which this build could not get."
                    + " Name one with --mpi-jar FILE, or use --binding ffm.");
        }
        return jars;
    }

    /** Finds the jar's native half beside the MPI library in use, so that nobody has to set java.library.path. */
    @Override
    protected @Nullable String findLibrary(String name) {
        if (name.equals("mpi_java")) {
            for (String file : List.of(System.mapLibraryName(name), "libmpi_java.so.40")) {
                Path library = FfmBinding.libraryFile().resolveSibling(file);
                if (Files.exists(library)) {
                    // For a spawned JVM, which inherits the property.
 System.setProperty("java.library.path", String.valueOf(library.toAbsolutePath().getParent()));
 return library.toAbsolutePath().toString();
                }
            }
        }
        return null;
    }

    private static Path existing(Path file) {
        if (!Files.exists(file)) {
            throw new IllegalArgumentException(file + " doesn't exist. Check the path.");
        }
        return file;
    }
}
