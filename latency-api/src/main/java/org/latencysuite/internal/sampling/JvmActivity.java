package org.latencysuite.internal.sampling;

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
public final class JvmActivity implements Jvm, AutoCloseable {
    private static final long NAP_NANOS = 200_000;
    private static final byte[] END_OF_NAME = {')'};

    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final GarbageCollectorMXBean[] collectors =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);
    private final ProcFile[] compilerThreads;

    /** An application's other threads can keep the JIT busy for ever, so each wait in vain halves the next. */
    private long longestWaitNanos = 200_000_000;

    public JvmActivity() {
        List<ProcFile> found = new ArrayList<>();
        for (Path task : SystemFiles.list(Path.of("/proc/self/task"))) {
            if (SystemFiles.read(task.resolve("comm")).orElse("").contains("Compiler")) {
                found.add(new ProcFile(task.resolve("stat").toString(), 40));
            }
        }
        compilerThreads = found.toArray(new ProcFile[0]);
    }

    /** Returns whether there is a JIT to wait for. */
    public boolean compiles() {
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
        while (compiling()) {
            waited = true;
            if (System.nanoTime() - start >= longestWaitNanos) {
                longestWaitNanos /= 2;
                break;
            }
            LockSupport.parkNanos(NAP_NANOS);
        }
        return waited;
    }

    @Override
    public void close() {
        for (ProcFile thread : compilerThreads) {
            thread.close();
        }
    }

    /** A thread's file starts "id (name) state". */
    private boolean compiling() {
        for (ProcFile thread : compilerThreads) {
            if (thread.read() && thread.at(thread.lastIndexOf(END_OF_NAME) + 2) == 'R') {
                return true;
            }
        }
        return false;
    }
}
