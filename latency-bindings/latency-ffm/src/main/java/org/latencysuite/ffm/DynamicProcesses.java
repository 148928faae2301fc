package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/** The calls that reach other processes. Each returns the handle of an inter-communicator. */
final class DynamicProcesses {
    private DynamicProcesses() {}

    static long spawn(long comm, List<String> command, Map<String, String> hints) {
        try (Arena arena = Arena.ofConfined()) {
            long program = arena.allocateFrom(command.getFirst()).address();
            MemorySegment arguments = arena.allocate(ADDRESS, command.size()); // The last stays null.
            for (int i = 1; i < command.size(); i++) {
                arguments.setAtIndex(ADDRESS, i - 1, arena.allocateFrom(command.get(i)));
            }
            MemorySegment inter = arena.allocate(JAVA_LONG);
            long noCodes = Constant.MPI_ERRCODES_IGNORE.value();
            return Calls.withInfo(hints, info -> {
                Calls.call("MPI_Comm_spawn", program, arguments.address(), 1, info, 0, comm, inter.address(), noCodes);
                return Calls.ABI.read(inter);
            });
        }
    }

    /** The function is {@code MPI_Comm_accept} or {@code MPI_Comm_connect}. */
    static long meet(long comm, String function, String port) {
        try (Arena arena = Arena.ofConfined()) {
            return Calls.handleResult(
                    function, arena.allocateFrom(port).address(), Constant.MPI_INFO_NULL.value(), 0, comm);
        }
    }
}
