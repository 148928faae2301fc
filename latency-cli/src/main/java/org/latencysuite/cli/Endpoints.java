package org.latencysuite.cli;

import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.comms.Communicators;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CommunicatorFactory;

/**
 * The communicator that the options name, as this process's side of it, and the processes that it takes.
 *
 * @param isPlugIn whether it is none of ours, and so may have any ranks
 */
record Endpoints(CommunicatorFactory factory, Processes processes, boolean isPlugIn) {
    static Endpoints of(String label, @Nullable String ranks, LaunchOptions launch, List<String> commandLine) {
        CommunicatorFactory named = Catalog.find(CommunicatorFactory.class, label);
        if (ranks != null && !label.strip().equalsIgnoreCase("world")) {
            throw new IllegalArgumentException("--ranks chooses among the ranks of world, and not of " + label + ".");
        }
        return switch (named.name()) {
            case "world" -> world(ranks != null ? ranks : label.contains(":") ? label.split(":", 2)[1] : "0,1");
            case "spawn" -> {
                String[] again = Stream.concat(
                                RankArguments.encode(commandLine).stream(), Stream.of(RankArguments.SPAWNED))
                        .toArray(String[]::new);
                yield new Endpoints(
                        launch.spawned ? Communicators.parent() : Communicators.spawn(Main.class, again),
                        Processes.SPAWN,
                        false);
            }
            case "connect" ->
                new Endpoints(
                        launch.partner == null ? named : Communicators.connect(launch.partner),
                        Processes.TWO_PROGRAMS,
                        false);
            case "join" -> {
                CommunicatorFactory listener =
                        launch.listenAddress().map(Communicators::listen).orElse(named);
                yield new Endpoints(
                        launch.partner == null ? listener : Communicators.join(launch.partner),
                        Processes.TWO_PROGRAMS,
                        false);
            }
            default -> new Endpoints(named, Processes.world(1, 2), true);
        };
    }

    private static Endpoints world(String ranks) {
        Matcher pair = java.util.regex.Pattern.compile("\\s*(\\d{1,9})\\s*[,:]\\s*(\\d{1,9})\\s*")
                .matcher(ranks);
        if (!pair.matches()) {
            throw new IllegalArgumentException("--ranks takes two ranks, as in 0,1, not '" + ranks + "'.");
        }
        int first = Integer.parseInt(pair.group(1));
        int second = Integer.parseInt(pair.group(2));
        int needed = Math.max(first, second) + 1;
        return new Endpoints(Communicators.world(first, second), Processes.world(needed, needed), false);
    }
}
