package org.latencysuite.result;

import java.util.ArrayList;
import java.util.stream.Collectors;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names benchmarks by what tells them apart. */
final class Names {
    private Names() {}

    /** Returns a different name for each. Equal benchmarks are numbered. */
    static List<String> of(List<Description> descriptions) {
        List<Map<String, String>> traits = descriptions.stream().map(Names::traits).toList();
        List<String> differing = traits.stream()
                .flatMap(one -> one.keySet().stream())
                .distinct()
                .filter(key -> traits.stream().map(one -> one.getOrDefault(key, "")).distinct().count() > 1)
                .toList();
        List<String> keys = differing.isEmpty() ? List.of("primitive") : differing;
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (Map<String, String> one : traits) {
            String name = keys.stream().map(key -> one.getOrDefault(key, "")).collect(Collectors.joining(" "));
            int use = uses.merge(name, 1, Integer::sum);
            names.add(use == 1 ? name : name + " #" + use);
        }
        return names;
    }

    private static Map<String, String> traits(Description description) {
        Map<String, String> traits = new LinkedHashMap<>();
        traits.put("primitive", description.subject().primitive());
        traits.put("datatype", description.subject().datatype());
        description.settings().forEach((key, value) -> traits.put(key, key + "=" + value));
        return traits;
    }
}
