package org.latencysuite.internal.host;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.latencysuite.internal.binding.ControlVariables;
import org.latencysuite.internal.binding.LoadedLibrary;

/** The control variables of libraries and networks that can't be installed for a test. */
record FakeLibrary(Map<String, String> values, Set<String> configured) implements ControlVariables {
    /** Takes components, such as {@code btl_vader}, with spaces between. */
    static LoadedLibrary openMpi(int version, String components, String... more) {
        Map<String, String> values = new HashMap<>(Map.of("mca_base_param_files", ""));
        for (String component : components.split(" ", -1)) {
            values.put(component + "_major_version", Integer.toString(version));
        }
        for (String name : more) {
            values.put(name, "");
        }
        return new LoadedLibrary(Path.of("none"), "Open MPI", new FakeLibrary(values, Set.of()));
    }

    static LoadedLibrary mpich(String versionText, Map<String, String> values, String... configured) {
        return new LoadedLibrary(Path.of("none"), versionText, new FakeLibrary(values, Set.of(configured)));
    }

    @Override
    public Set<String> names() {
        return values.keySet();
    }

    @Override
    public Optional<String> value(String name) {
        return Optional.ofNullable(values.get(name));
    }
}
