package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.latencysuite.internal.binding.ControlVariables;
import org.latencysuite.internal.system.SystemFiles;

/**
 * Open MPI's control variables, read from the registry that its {@code MPI_T} and {@code ompi_info} read. In Open MPI
 * 4, {@code MPI_T_init_thread} loads every component, which takes 0.2 s, and overwrites the program's thread level. The
 * registry also says which variables were set, which {@code MPI_T} doesn't.
 */
final class McaVariables implements ControlVariables {
    /** The size of the {@code opal_object_t} that starts a variable's struct: in a normal build, and a debug build. */
    private static final int[] HEADER_SIZES = {16, 40};
    /** The offset of {@code mbv_full_name} after that header. It is the same in Open MPI 2 to 6. */
    private static final int FULL_NAME = 24;

    private static final int SOURCE_DEFAULT = 0;
    private static final int DUMP_SIMPLE = 2;

    private final Map<String, Integer> indices = new HashMap<>();
    private final Set<String> configured = new HashSet<>();

    static boolean present() {
        return Native.find("mca_base_var_get_count") != 0;
    }

    McaVariables() {
        MemorySegment get = Calls.symbol("mca_base_var_get");
        MemorySegment getValue = Calls.symbol("mca_base_var_get_value");
        int count = (int) Native.callWith(Calls.symbol("mca_base_var_get_count"));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment cell = arena.allocate(JAVA_LONG);
            long address = cell.address();
            ByteBuffer result = cell.asByteBuffer().order(ByteOrder.nativeOrder());
            int header = headerSize(get, cell);
            for (int index = 0; header > 0 && index < count; index++) {
                // This fails for the variables of a component that has been closed.
                if ((int) Native.call(get, index, address, 0, 0, 0, 0, 0) == 0) {
                    String name = Native.string(Native.pointerAt(result.getLong(0) + header + FULL_NAME));
                    indices.put(name, index);
                    if ((int) Native.call(getValue, index, 0, address, 0, 0, 0, 0) == 0
                            && result.getInt(0) != SOURCE_DEFAULT) {
                        configured.add(name);
                    }
                }
            }
        }
    }

    @Override
    public Set<String> names() {
        return Collections.unmodifiableSet(indices.keySet());
    }

    @Override
    public Set<String> configured() {
        return Collections.unmodifiableSet(configured);
    }

    @Override
    public Optional<String> value(String name) {
        Integer index = indices.get(name);
        if (index == null) {
            return Optional.empty();
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment storage = arena.allocate(JAVA_LONG);
            MemorySegment file = arena.allocate(JAVA_LONG);
            if ((int) Native.callWith(
                            Calls.symbol("mca_base_var_get_value"), index, storage.address(), 0, file.address())
                    != 0) {
                return Optional.empty();
            }
            Optional<String> value =
                    liesInOpenMpi(storage.get(JAVA_LONG, 0)) ? dump(index, name, arena) : Optional.empty();
            return value.isEmpty() && configured.contains(name) ? asWritten(name, file.get(JAVA_LONG, 0)) : value;
        }
    }

    private static Optional<String> dump(int index, String name, Arena arena) {
        MemorySegment lines = arena.allocate(JAVA_LONG);
        if ((int) Native.callWith(Calls.symbol("mca_base_var_dump"), index, lines.address(), DUMP_SIMPLE) != 0) {
            return Optional.empty();
        }
        String line = Native.string(Native.pointerAt(lines.get(JAVA_LONG, 0)));
        Native.callWith(Calls.symbol("opal_argv_free"), lines.get(JAVA_LONG, 0));
        // The line is "name=value (source)", and the source may be "file (path:line)".
        int file = line.lastIndexOf(" (file (");
        return Optional.of(line.substring(name.length() + 1, file >= 0 ? file : line.lastIndexOf(" (")));
    }

    /** Returns a value from where it was set, given the C string with its file's name, or null for the environment. */
    private static Optional<String> asWritten(String name, long file) {
        if (file == 0) {
            return Optional.ofNullable(Native.environment().get("OMPI_MCA_" + name));
        }
        Optional<String> value = Optional.empty();
        for (String line : SystemFiles.lines(Path.of(Native.string(file)))) {
            String[] nameAndValue = line.split("=", 2);
            if (nameAndValue.length == 2 && nameAndValue[0].strip().equals(name)) {
                value = Optional.of(nameAndValue[1].strip());
            }
        }
        return value;
    }

    /** Some variables outlive their storage, which was on a stack, on the heap or in a library that is now unloaded. */
    private static boolean liesInOpenMpi(long storage) {
        String path = Native.fileOf(storage).orElse("");
        String file = path.substring(path.lastIndexOf('/') + 1);
        return file.contains("mca_") || file.contains("open-") || file.contains("mpi");
    }

    /** Finds the header's size by the variable's own index, which follows it. Returns 0 for an unknown layout. */
    private static int headerSize(MemorySegment get, MemorySegment cell) {
        int index = 3;
        if ((int) Native.callWith(get, index, cell.address()) == 0) {
            for (int size : HEADER_SIZES) {
                if (Native.memory(cell.get(JAVA_LONG, 0) + size, Integer.BYTES).get(JAVA_INT, 0) == index) {
                    return size;
                }
            }
        }
        return 0;
    }
}
