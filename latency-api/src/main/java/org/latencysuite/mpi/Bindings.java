package org.latencysuite.mpi;

import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Chooses among the bindings that are present. */
final class Bindings {
    private Bindings() {}

    static Binding chosen() {
        Map<String, Binding> present = new TreeMap<>();
        for (Binding binding : ServiceLoader.load(Binding.class)) {
            present.put(binding.name(), binding);
        }
        String name = System.getProperty(Mpi.BINDING_PROPERTY, present.containsKey("ompi-java") ? "ompi-java" : "ffm");
        Binding binding = present.get(name);
        if (binding == null) {
            throw new MpiException("The binding '" + name + "' is not on the class path, which has " + present.keySet()
                    + ". Add org.latencysuite:latency-ffm or org.latencysuite:latency-ompi-java.");
        }
        return binding;
    }
}
