package org.latencysuite.internal.host;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.latencysuite.internal.binding.ControlVariables;
import org.latencysuite.internal.binding.LoadedLibrary;

/** The library's own view of its settings, in a line that is short enough to store with every result. */
final class LibrarySettings {
    /** Intel MPI fills this in from the adapter that it finds. */
    private static final String OF_THE_HOST = "MPIR_CVAR_TUNING_NIC_SPEED";

    private LibrarySettings() {}

    /**
     * Returns {@code name=value} for each setting that was set. Only Open MPI knows of all that were, so for the others
     * a checksum of every value follows.
     */
    static String inWords(LoadedLibrary library) {
        ControlVariables variables = library.controlVariables();
        String prefix = library.isOpenMpi() ? Variables.OPEN_MPI_PREFIX : "";
        StringJoiner words = new StringJoiner(" ");
        for (String name : new TreeSet<>(variables.configured())) {
            String value = variables.value(name).orElse("");
            if (!value.isEmpty() && isRecorded(prefix + name, value)) {
                words.add(name + "=" + value);
            }
        }
        if (!library.isOpenMpi() && !variables.names().isEmpty()) {
            words.add("checksum:" + checksum(variables));
        }
        return words.toString();
    }

    private static String checksum(ControlVariables variables) {
        String[] names = variables.names().toArray(new String[0]);
        Arrays.sort(names);
        Checksum checksum = new Checksum();
        for (String name : names) {
            String value = variables.value(name).orElse("");
            // What a launcher says of its job arrives in the environment, in variables that are otherwise empty.
            boolean ofTheJob = variables.configured().contains(name) && !isRecorded(name, value);
            if (!value.isEmpty() && !ofTheJob && !name.equals(OF_THE_HOST)) {
                checksum.add(name + "=" + value);
            }
        }
        return checksum.digits();
    }

    private static boolean isRecorded(String variable, String value) {
        return Variables.isSetting(variable) && !Secrets.mayBeOne(variable, value);
    }
}
