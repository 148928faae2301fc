package org.latencysuite.internal.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Picks the options that can bear on a number out of a JVM's. None of what it keeps names a folder or a job. */
final class JvmOptions {
    /** The rest are about modules, logs, or an application's own properties, which may be secrets. */
    private static final List<String> KEPT = List.of(
            "-XX:",
            "-Xint",
            "-Xcomp",
            "-Xbatch",
            "-Xmixed",
            "-Xcheck",
            "-ea",
            "-enableassertions",
            "-Djdk.internal.foreign.",
            "-Djdk.incubator.",
            "-Djdk.nio.",
            "-Djava.lang.invoke.");

    private static final List<String> SIZES = List.of("-Xms", "-Xmn", "-Xss");
    private static final List<String> AGENTS = List.of("-javaagent:", "-agentpath:", "-agentlib:");

    /** Flags for start-up, for what happens after a crash, and for where other flags come from. */
    private static final List<String> IGNORED_FLAGS = List.of(
            "AOT",
            "Archive",
            "AutoCreateSharedArchive",
            "Shared",
            "Unlock",
            "ErrorFile",
            "HeapDump",
            "LogFile",
            "OnError",
            "OnOutOfMemoryError",
            "Flags",
            "VMOptionsFile");

    /**
     * Upper limits, like {@code -Xmx}. A timed loop allocates nothing, so they decide only whether a run fits, and
     * their defaults differ from host to host too.
     */
    private static final List<String> MEMORY_LIMITS = List.of(
            "CompressedClassSpaceSize",
            "ErgoHeapSizeLimit",
            "MaxDirectMemorySize",
            "MaxHeapSize",
            "MaxMetaspaceSize",
            "MaxRAM");

    private static final Pattern PLAIN_VALUE = Pattern.compile("[\\w.%-]{1,15}");

    private JvmOptions() {}

    /** Returns the options in the order of their names, with spaces between. Of two with one name, the later holds. */
    static String inWords(List<String> options) {
        Map<String, String> byName = new TreeMap<>();
        List<String> compileCommands = new ArrayList<>();
        for (String option : options) {
            int equals = option.indexOf('=');
            String beforeValue = equals < 0 ? option : option.substring(0, equals);
            Optional<String> size = Variables.prefixOf(option, SIZES);
            Optional<String> agent = Variables.prefixOf(option, AGENTS);
            if (size.isPresent()) {
                byName.put(size.get(), option);
            } else if (agent.isPresent()) {
                int file = Math.max(agent.get().length(), beforeValue.lastIndexOf('/') + 1);
                String withoutPath = agent.get() + beforeValue.substring(file);
                byName.put(withoutPath, withoutPath);
            } else if (beforeValue.equals("-XX:CompileCommand")) {
                compileCommands.add(option);
            } else if (Variables.prefixOf(option, KEPT).isPresent()) {
                String name = beforeValue.replace("-XX:+", "-XX:").replace("-XX:-", "-XX:");
                String flag = name.replace("-XX:", "");
                if (Variables.prefixOf(flag, IGNORED_FLAGS).isEmpty()
                        && Variables.prefixOf(flag, MEMORY_LIMITS).isEmpty()) {
                    boolean plain = equals < 0
                            || PLAIN_VALUE.matcher(option.substring(equals + 1)).matches();
                    byName.put(name, plain ? option : beforeValue);
                }
            }
        }
        if (!compileCommands.isEmpty()) {
            Checksum all = new Checksum();
            all.add(String.join(" ", compileCommands));
            byName.put("-XX:CompileCommand", "-XX:CompileCommand=checksum:" + all.digits());
        }
        return String.join(" ", byName.values());
    }
}
