package org.latencysuite.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.examples.allbasictypes.AllBasicTypes;
import org.latencysuite.examples.alldertypes.AllDerTypes;
import org.latencysuite.examples.alltransfer.AllTransfer;
import org.latencysuite.examples.basic.Basic;
import org.latencysuite.examples.basicinfo.BasicInfo;
import org.latencysuite.examples.basictoall.BasicToAll;
import org.latencysuite.examples.connect.ConnectBrother;
import org.latencysuite.examples.connect.ConnectSister;
import org.latencysuite.examples.duplex.Duplex;
import org.latencysuite.examples.halo.Grid;
import org.latencysuite.examples.halo.Halo;
import org.latencysuite.examples.hpl.Hpl;
import org.latencysuite.examples.join.JoinBrother;
import org.latencysuite.examples.join.JoinSister;
import org.latencysuite.examples.onesided.OneSided;
import org.latencysuite.examples.spawn.SpawnFather;
import org.latencysuite.launch.Mpirun;

/** The bundled examples. */
enum Example {
    BASIC("send_recv over bytes, between ranks 0 and 1", ""),
    BASICTOALL("basic between rank 0 and each other rank in turn", ""),
    ALLBASICTYPES("basic over int, float and double", ""),
    ALLTRANSFER("the four two-sided primitives", ""),
    ALLDERTYPES(
            "basic over four derived datatypes",
            "twocontint.out, twovecint-nogap.out, twovecint-gap.out, 92elements.out"),
    ONESIDED("the four one-sided ping-pongs", "put.winfence, get.winfence, put.startpost, get.startpost"),
    DUPLEX(
            "the four one-sided primitives, both ways at once",
            "put.winfence.duplex, get.winfence.duplex, put.startpost.duplex, get.startpost.duplex"),
    SPAWN("basic with a spawned process", "spawn.out"),
    CONNECT("basic over MPI_Comm_connect", ""),
    JOIN("basic over MPI_Comm_join", "join.out"),
    BASIC_INFO("basic with segments, verification and overlap", ""),
    HPL("basic over hpl_types; takes BLOCKS LENGTH DISTANCE, by default 4 8 2", ""),
    HALO("which way to exchange the faces of an array; takes --grid X[,Y[,Z]] and --ghost N", "");

    private final String summary;
    private final String files;

    Example(String summary, String files) {
        this.summary = summary;
        this.files = files;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String summary() {
        return files.isEmpty() ? summary : summary + "; appends to " + files;
    }

    /** Returns the files that it writes, or nothing if it writes to standard output. */
    String files() {
        return files;
    }

    Processes processes(LaunchOptions launch) {
        return switch (this) {
            case SPAWN -> Processes.SPAWN;
            case CONNECT, JOIN -> Processes.TWO_PROGRAMS;
            case BASICTOALL -> Processes.world(2, Math.clamp(Mpirun.cores(), 2, 8));
            case HALO -> Processes.forCollectives(2, launch);
            default -> Processes.world(2, 2);
        };
    }

    /** Fails before anything is launched if the example wouldn't take these arguments. */
    void check(List<String> arguments) {
        if (this == HALO) {
            Grid.of(arguments);
        } else if (this == HPL && !arguments.isEmpty()) {
            Datatypes.hpl(1, 1, 0).withArguments(arguments);
        } else if (!arguments.isEmpty()) {
            throw new IllegalArgumentException(
                    label() + " takes no arguments, and got " + arguments + ". For other settings, use latency run.");
        }
    }

    void main(List<String> arguments, LaunchOptions options) {
        String[] args = Stream.concat(
                        arguments.stream(),
                        Optional.ofNullable(options.partner)
                                .or(() -> this == JOIN ? options.listenAddress() : Optional.empty())
                                .stream())
                .toArray(String[]::new);
        Consumer<String[]> main = switch (this) {
            case BASIC -> Basic::main;
            case BASICTOALL -> BasicToAll::main;
            case ALLBASICTYPES -> AllBasicTypes::main;
            case ALLTRANSFER -> AllTransfer::main;
            case ALLDERTYPES -> AllDerTypes::main;
            case ONESIDED -> OneSided::main;
            case DUPLEX -> Duplex::main;
            case SPAWN -> SpawnFather::main;
            case CONNECT -> options.partner == null ? ConnectBrother::main : ConnectSister::main;
            case JOIN -> options.partner == null ? JoinBrother::main : JoinSister::main;
            case BASIC_INFO -> BasicInfo::main;
            case HPL -> Hpl::main;
            case HALO -> Halo::main;
        };
        main.accept(args);
    }
}
