package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.latencysuite.internal.binding.ControlVariables;

/** The control variables of the whole process, read once through {@code MPI_T}. A library without it has none. */
final class MpiTVariables implements ControlVariables {
    private static final String PREFIX = "MPIR_CVAR_";

    private final Map<String, String> values = new HashMap<>();
    private final Set<String> configured = new HashSet<>();

    MpiTVariables(String versionText) {
        if (Native.find("MPI_T_init_thread") == 0) {
            return;
        }
        Set<String> texts = new HashSet<>();
        try (Arena arena = Arena.ofConfined()) {
            long provided = arena.allocate(JAVA_LONG).address();
            if ((int) Native.callWith(Calls.symbol("MPI_T_init_thread"), Constant.MPI_THREAD_SINGLE.value(), provided)
                    != 0) {
                return;
            }
            // MPI_T stays open: MVAPICH 4.1's MPI_T_finalize frees variables that its next collective reads.
            Reader reader = new Reader(arena);
            int count = Calls.intResult("MPI_T_cvar_get_num");
            for (int index = 0; index < count; index++) {
                reader.read(index, values, texts);
            }
        }
        // MPI_T doesn't say what was set, and MPICH's gives a text's default whatever it was set to. But MPICH copies
        // its configuration file into the C library's environment, so all that was set is there.
        Map<String, String> environment = Native.environment();
        for (String prefix : prefixes(versionText)) {
            for (Map.Entry<String, String> variable : environment.entrySet()) {
                if (variable.getKey().startsWith(prefix)) {
                    String rest = variable.getKey().substring(prefix.length());
                    String name = prefix.isEmpty() ? rest : PREFIX + rest;
                    if (values.containsKey(name)) {
                        configured.add(name);
                    }
                    if (texts.contains(name)) {
                        values.put(name, variable.getValue());
                    }
                }
            }
        }
    }

    /** Returns what may stand for {@link #PREFIX} in the environment, weakest first. Empty is the name itself. */
    private static List<String> prefixes(String versionText) {
        if (versionText.startsWith("Intel")) {
            return List.of("");
        }
        return versionText.startsWith("MVAPICH")
                ? List.of("MPICH_", "MPIR_PARAM_", "", "MVP_")
                : List.of("MPICH_", "MPIR_PARAM_", "");
    }

    @Override
    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    @Override
    public Set<String> configured() {
        return Collections.unmodifiableSet(configured);
    }

    @Override
    public Optional<String> value(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** The calls for one variable, and memory for their results. Before it is compiled, a buffer is the quickest. */
    private static final class Reader {
        private static final int NAME_LENGTH = 0;
        private static final int DATATYPE = 8;
        private static final int BINDING = 16;
        private static final int HANDLE = 24;
        private static final int COUNT = 32;
        private static final int UNUSED = 40;
        private static final int DATA = 48;
        private static final int LONGEST_NAME = 256;

        private final MemorySegment allocateHandle = Calls.symbol("MPI_T_cvar_handle_alloc");
        private final MemorySegment readValue = Calls.symbol("MPI_T_cvar_read");
        private final MemorySegment freeHandle = Calls.symbol("MPI_T_cvar_handle_free");
        private final Map<Long, Integer> widths = new HashMap<>();
        private final long base;
        private final ByteBuffer results;

        Reader(Arena arena) {
            MemorySegment memory = arena.allocate(DATA + Calls.LONGEST_STRING, Long.BYTES);
            base = memory.address();
            results = memory.asByteBuffer().order(ByteOrder.nativeOrder());
        }

        void read(int index, Map<String, String> values, Set<String> texts) {
            results.putInt(NAME_LENGTH, LONGEST_NAME);
            if (!ManyArgumentCalls.controlVariableInfo(
                            index, base + DATA, base + NAME_LENGTH, base + DATATYPE, base + BINDING, base + UNUSED)
                    || results.getInt(BINDING) != Constant.MPI_T_BIND_NO_OBJECT.value()) {
                return;
            }
            String name = Native.string(base + DATA);
            if ((int) Native.call(allocateHandle, index, 0, base + HANDLE, base + COUNT, 0, 0, 0) != 0) {
                return;
            }
            long datatype = Calls.ABI == Abi.MPICH ? results.getInt(DATATYPE) : results.getLong(DATATYPE);
            int count = results.getInt(COUNT);
            results.put(DATA, (byte) 0);
            if ((long) count * width(datatype) < Calls.LONGEST_STRING
                    && (int) Native.call(readValue, results.getLong(HANDLE), base + DATA, 0, 0, 0, 0, 0) == 0) {
                if (datatype == Constant.MPI_CHAR.value()) {
                    texts.add(name);
                    values.put(name, Native.string(base + DATA));
                } else {
                    values.put(name, numbers(datatype, count));
                }
            }
            Native.call(freeHandle, base + HANDLE, 0, 0, 0, 0, 0, 0);
        }

        private int width(long datatype) {
            Integer width = widths.get(datatype);
            if (width == null) {
                width = Calls.intResult("MPI_Type_size", datatype);
                widths.put(datatype, width);
            }
            return width;
        }

        private String numbers(long datatype, int count) {
            StringBuilder text = new StringBuilder();
            int width = width(datatype);
            for (int i = 0; i < count; i++) {
                int offset = DATA + i * width;
                text.append(i == 0 ? "" : ":");
                if (width == Integer.BYTES) {
                    text.append(results.getInt(offset));
                } else if (datatype == Constant.MPI_DOUBLE.value()) {
                    text.append(results.getDouble(offset));
                } else {
                    text.append(width == Long.BYTES ? results.getLong(offset) : results.get(offset));
                }
            }
            return text.toString();
        }
    }
}
