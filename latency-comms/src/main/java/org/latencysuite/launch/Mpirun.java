package org.latencysuite.launch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Builds the command lines of an MPI's launcher. It binds each rank to a core of its own, and keeps a run on one
 * machine off the network. What the user or the site has set is never overridden.
 *
 * @param mpi the installation
 * @param variables more variables for the launcher and for the ranks on every host
 * @param hosts where to put the ranks, one on each in turn; none to leave that to the launcher
 * @param extraArguments more arguments for the launcher, which take the place of ours for binding
 * @param reachable whether processes that were started elsewhere have to reach these
 */
public record Mpirun(
        Installation mpi,
        Map<String, String> variables,
        List<String> hosts,
        List<String> extraArguments,
        boolean reachable) {
    private static final List<String> BATCH_VARIABLES =
            List.of("SLURM_JOB_ID", "PBS_NODEFILE", "LSB_JOBID", "PE_HOSTFILE", "FLUX_URI");

    /** Copies the collections. */
    public Mpirun {
        variables = Map.copyOf(variables);
        hosts = List.copyOf(hosts);
        extraArguments = List.copyOf(extraArguments);
    }

    /** Starts ranks on this machine, with no extra arguments. */
    public Mpirun(Installation mpi) {
        this(mpi, Map.of(), List.of(), List.of(), false);
    }

    /** Returns this with other variables. */
    public Mpirun withVariables(Map<String, String> replacement) {
        return new Mpirun(mpi, replacement, hosts, extraArguments, reachable);
    }

    /**
     * Returns this with each rank bound to so many cores, or to none if this machine has too few. Its user's binding
     * stays.
     */
    public Mpirun withCoresPerRank(int cores, Topology topology) {
        if (cores < 2 || mentions("bind", "rankfile", "cpu-set", "cpu-list", "map-by", "i_mpi_pin") || siteBinds()) {
            return this;
        }
        boolean fits =
                topology instanceof Topology.World(int ranks) && (!local() || (long) ranks * cores <= Cores.count());
        List<String> more = switch (mpi.family()) {
            case OPEN_MPI_4, OPEN_MPI_5 ->
                fits
                        ? List.of("--map-by", (hosts.isEmpty() ? "slot" : "node") + ":PE=" + cores, "--bind-to", "core")
                        : List.of("--bind-to", "none");
            case HYDRA -> List.of("-bind-to", fits ? "core:" + cores : "none");
            case INTEL ->
                fits ? List.of("-genv", "I_MPI_PIN_DOMAIN", cores + ":compact") : List.of("-genv", "I_MPI_PIN", "0");
            case OTHER -> List.of();
        };
        return new Mpirun(
                mpi,
                variables,
                hosts,
                Stream.concat(extraArguments.stream(), more.stream()).toList(),
                reachable);
    }

    /**
     * Returns the nodes that a batch system or a default host file provides. There are none if it is only this machine,
     * or if the extra arguments place the ranks.
     */
    public List<String> allocatedNodes() {
        if (namesHosts() || mentions("map-by", "pernode", "ppn", "perhost", "nolocal")) {
            return List.of();
        }
        List<String> nodes = Allocation.nodes(mpi, environment(), site());
        return nodes.size() == 1 && Allocation.isThisHost(nodes.getFirst()) ? List.of() : nodes;
    }

    /** Returns how many cores this machine has for ranks. */
    public static int cores() {
        return Cores.count();
    }

    /** Returns the command that starts a program as this many ranks. */
    public ProcessBuilder ranks(int ranks, JavaCommand program) {
        // With more ranks than cores, binding would put some pairs on one core while others sleep.
        boolean oversubscribed = local() && ranks > Cores.count();
        return command(
                launcher(ranks, hosts, !oversubscribed, oversubscribed || ranks > Math.max(1, hosts.size())),
                program.behindEnv());
    }

    /** Returns the command that starts one rank, and keeps a core free for the process that it spawns. */
    ProcessBuilder spawning(JavaCommand program) {
        JavaCommand parent = program;
        List<Integer> cpus = cpusToPin();
        if (!cpus.isEmpty()) {
            parent = program.withProperty(
                    JavaCommand.SPAWN_CPU_PROPERTY, cpus.get(1).toString());
        }
        if (hosts.size() > 1 && mpi.family() == Installation.Family.OPEN_MPI_5) {
            // It would put the child beside its parent.
            parent = program.withProperty(JavaCommand.SPAWN_HOST_PROPERTY, hosts.get(1));
        }
        return command(
                launcher(1, hosts, cpus.isEmpty(), true),
                cpus.isEmpty() ? parent.behindEnv() : parent.onCpu(cpus.get(0)));
    }

    /**
     * Returns the command that starts side 0 or 1 of two programs that meet. Each launcher would bind its rank to the
     * first core, so they are placed here.
     *
     * @param server the address of the {@link NameServer}, where this MPI needs one
     */
    ProcessBuilder side(int side, Optional<String> server, JavaCommand program) {
        List<Integer> cpus = cpusToPin();
        List<String> host = hosts.isEmpty() ? hosts : List.of(hosts.get(side % hosts.size()));
        boolean nested = server.isPresent() && !hosts.isEmpty() && mpi.family() == Installation.Family.OPEN_MPI_4;
        List<String> words = launcher(1, nested ? List.of() : host, cpus.isEmpty(), true);
        if (server.isPresent() && mpi.family() == Installation.Family.OPEN_MPI_5) {
            words.set(0, mpi.program("prun").toString());
            words.addAll(1, List.of("--dvm-uri", server.get()));
        } else if (server.isPresent()) {
            words.addAll(1, List.of("--ompi-server", server.get()));
        }
        ProcessBuilder command = command(words, cpus.isEmpty() ? program.behindEnv() : program.onCpu(cpus.get(side)));
        return nested ? startedOn(host, command) : command;
    }

    /**
     * Runs a launcher on another host, through an outer one whose variables it must not inherit. Open MPI 4 crashes
     * when a remote daemon, and not a launcher, talks to its server.
     */
    private ProcessBuilder startedOn(List<String> host, ProcessBuilder inner) {
        String withCleanEnvironment =
                "unset $(env | grep -oE '^(OMPI|PMIX|SLURM|PBS|LSB)_[A-Za-z0-9_]+') PE_HOSTFILE;" + " exec env \"$@\"";
        List<String> words = new ArrayList<>(List.of("sh", "-c", withCleanEnvironment, "side"));
        inner.environment().forEach((name, value) -> {
            if (name.startsWith("OMPI_") || variables.containsKey(name)) {
                words.add(name + "=" + value);
            }
        });
        words.add("OMPI_MCA_orte_default_hostfile=none"); // It is to stay where it is.
        words.addAll(inner.command());
        return command(launcher(1, host, false, true), words);
    }

    ProcessBuilder command(List<String> launcher, List<String> program) {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(launcher.stream(), program.stream()).toList());
        command.environment().putAll(variables);
        DefaultVariables.addTo(command.environment(), mpi, local(), site());
        return command;
    }

    private List<String> launcher(int ranks, List<String> on, boolean bind, boolean oversubscribe) {
        List<String> words = new ArrayList<>(List.of(mpi.mpirun().toString(), "-n", Integer.toString(ranks)));
        boolean ourBinding = !mentions("bind", "rankfile", "cpu-set", "cpu-list", "pe=", "i_mpi_pin") && !siteBinds();
        if (mpi.isOpenMpi()) {
            // Hydra passes every variable to other hosts unasked, and Open MPI only its own.
            for (String name : new TreeSet<>(variables.keySet())) {
                words.addAll(List.of("-x", name));
            }
            if (!on.isEmpty()) {
                words.addAll(List.of("--host", String.join(",", on)));
            }
            if (!mentions("map-by", "rankfile", "oversubscribe", "pernode") && (oversubscribe || !on.isEmpty())) {
                words.addAll(List.of("--map-by", (on.isEmpty() ? "core" : "node") + ":OVERSUBSCRIBE"));
            }
            if (ourBinding) {
                words.addAll(List.of("--bind-to", bind ? "core:overload-allowed" : "none"));
            }
        } else if (mpi.family() != Installation.Family.OTHER) {
            if (!on.isEmpty()) {
                words.addAll(List.of("-hosts", String.join(",", on)));
                words.addAll(mentions("ppn") ? List.of() : List.of("-ppn", "1"));
            }
            if (ourBinding && mpi.family() == Installation.Family.HYDRA) {
                // It binds nothing by default, and MPI_Comm_spawn fails if that is spelt out.
                words.addAll(bind ? List.of("-bind-to", "core") : List.of());
            } else if (ourBinding) {
                words.addAll(bind ? List.of("-genv", "I_MPI_PIN_DOMAIN", "core") : List.of("-genv", "I_MPI_PIN", "0"));
            }
        } else if (!on.isEmpty()) {
            throw new IllegalArgumentException(
                    mpi.mpirun() + " is of no known kind, so give it its hosts with --mpirun-arg.");
        }
        words.addAll(extraArguments);
        return words;
    }

    /** Returns the CPUs for two separately started processes, if they are on this machine and it has two cores. */
    private List<Integer> cpusToPin() {
        List<Integer> cpus = hosts.isEmpty() ? Cores.firstCpus() : List.of();
        return cpus.size() < 2 ? List.of() : cpus;
    }

    /** Returns whether the extra arguments send standard output elsewhere, and the ranks' reports with it. */
    boolean redirectsOutput() {
        return mentions("-output-filename", "-output-directory", "--output ", "-outfile", "xml");
    }

    private boolean local() {
        return hosts.isEmpty()
                && !reachable
                && !namesHosts()
                && BATCH_VARIABLES.stream().noneMatch(environment()::containsKey)
                && Allocation.nodes(mpi, environment(), site()).stream().allMatch(Allocation::isThisHost);
    }

    private boolean namesHosts() {
        return mentions("host", "machinefile", "rankfile")
                || extraArguments.contains("-H")
                || extraArguments.contains("-f");
    }

    private boolean siteBinds() {
        if (mpi.isOpenMpi()) {
            return site().get("hwloc_base_binding_policy", "hwloc_default_binding_policy")
                    .isPresent();
        }
        String start = mpi.family() == Installation.Family.INTEL ? "I_MPI_PIN" : "HYDRA_BINDING";
        return environment().keySet().stream().anyMatch(name -> name.startsWith(start));
    }

    private SiteSettings site() {
        return new SiteSettings(mpi, environment(), extraArguments);
    }

    private Map<String, String> environment() {
        Map<String, String> all = new HashMap<>(System.getenv());
        all.putAll(variables);
        return all;
    }

    private boolean mentions(String... fragments) {
        String all = String.join(" ", extraArguments).toLowerCase(Locale.ROOT);
        return Arrays.stream(fragments).anyMatch(all::contains);
    }
}
