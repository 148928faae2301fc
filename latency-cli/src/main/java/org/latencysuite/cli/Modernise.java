package org.latencysuite.cli;

import static java.lang.classfile.ClassFile.JAVA_8_VERSION;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A step of the build. It rewrites the classes of jars in Java 8's format, with their code unchanged. The JVM can't
 * cache older ones, which costs every start of the command 0.1 s.
 */
final class Modernise {
    private Modernise() {}

    public static void main(String[] args) throws IOException {
        for (String jar : args) {
            rewrite(Path.of(jar));
        }
    }

    private static void rewrite(Path jar) throws IOException {
        ClassTransform rewrite = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
                .andThen((builder, element) -> builder.with(
                        element instanceof ClassFileVersion ? ClassFileVersion.of(JAVA_8_VERSION, 0) : element));
        try (FileSystem contents = FileSystems.newFileSystem(jar);
                URLClassLoader loader =
                        new URLClassLoader(new URL[] {jar.toUri().toURL()});
                Stream<Path> entries = Files.walk(contents.getPath("/"))) {
            ClassFile format = ClassFile.of(
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofClassLoading(loader)));
            for (Path entry :
                    entries.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel model = format.parse(entry);
                if (model.majorVersion() < JAVA_8_VERSION) {
                    Files.write(entry, format.transformClass(model, rewrite));
                }
            }
        }
    }
}
