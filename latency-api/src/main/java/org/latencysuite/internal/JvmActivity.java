package org.latencysuite.internal;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.system.SystemFiles;

/** Watches the real JVM: its counters, and on Linux whether a compiler thread is runnable. */
final class JvmActivity implements Activity, AutoCloseable {
    private static final long NAP_NANOS = 200_000;
    /** An application's other threads can keep the JIT busy for ever. */
    private static final long LONGEST_WAIT_NANOS = 200_000_000;

    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final GarbageCollectorMXBean[] collectors =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);
    /** Kept open and read as bytes: code that asks about the JIT mustn't give it more to compile. */
    private final RandomAccessFile[] compilerThreads;

    private final byte[] stat = new byte[40];

    JvmActivity() {
        List<RandomAccessFile> found = new ArrayList<>();
        for (Path task : SystemFiles.list(Path.of("/proc/self/task"))) {
            if (SystemFiles.read(task.resolve("comm")).orElse("").contains("Compiler")) {
                try {
                    found.add(new RandomAccessFile(task.resolve("stat").toFile(), "r"));
                } catch (IOException e) {
                    // The JVM retires spare compiler threads.
                }
            }
        }
        compilerThreads = found.toArray(new RandomAccessFile[0]);
    }

    /** Returns whether there is a JIT to wait for. */
    boolean compiles() {
        return compiler != null;
    }

    @Override
    public long compilations() {
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }

    @Override
    public long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    @Override
    public boolean awaitCompiler() {
        long start = System.nanoTime();
        boolean waited = false;
        while (compiling() && System.nanoTime() - start < LONGEST_WAIT_NANOS) {
            waited = true;
            LockSupport.parkNanos(NAP_NANOS);
        }
        return waited;
    }

    @Override
    public void close() {
        for (RandomAccessFile thread : compilerThreads) {
            try {
                thread.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private boolean compiling() {
        for (RandomAccessFile thread : compilerThreads) {
            if (runnable(thread)) {
                return true;
            }
        }
        return false;
    }

    /** The file starts "id (name) state". */
    private boolean runnable(RandomAccessFile thread) {
        try {
            thread.seek(0);
            int at = thread.read(stat) - 3;
            while (at > 0 && stat[at] != ')') {
                at--;
            }
            return at > 0 && stat[at + 2] == 'R';
        } catch (IOException retired) {
            return false;
        }
    }
}
