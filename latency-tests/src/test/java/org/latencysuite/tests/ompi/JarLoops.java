package org.latencysuite.tests.ompi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import mpi.Group;
import mpi.MPI;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;
import mpi.Win;
import org.latencysuite.bench.Reference;
import org.latencysuite.ompi.OmpiJava;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;

/** Bare {@code mpi.jar} loops over a message of one part, as an application would write them. */
public final class JarLoops implements Reference {
    private static final Set<String> WARM = new HashSet<>();

    private final String name;
    private final mpi.Comm comm;
    private final int partner;
    private final boolean first;
    private final boolean put;
    private final ByteBuffer scratch = ByteBuffer.allocateDirect(Long.BYTES);
    private Win window;
    private Group group;
    private ByteBuffer[] outs;
    private ByteBuffer[] ins;
    private ByteBuffer out;
    private ByteBuffer in;
    private int count;
    private mpi.Datatype type;

    private interface Body {
        void rounds(int rounds) throws MPIException;
    }

    public JarLoops(String name, Channel channel) throws MPIException {
        this.name = name;
        comm = OmpiJava.unwrap(channel.comm());
        partner = channel.partner();
        first = channel.first();
        put = name.startsWith("put");
        Optional<MemorySegment> exposed = Reference.exposed(name, channel);
        if (exposed.isPresent()) {
            ByteBuffer memory = exposed.get().asByteBuffer();
            window = new Win(memory, memory.capacity(), 1, MPI.INFO_NULL, OmpiJava.unwrap(channel.pair()));
            group = window.getGroup().incl(new int[] {partner});
        }
    }

    @Override
    public void prepare(Message message) {
        outs = Arrays.stream(message.outgoing()).map(OmpiJava::buffer).toArray(ByteBuffer[]::new);
        ins = Arrays.stream(message.incoming()).map(OmpiJava::buffer).toArray(ByteBuffer[]::new);
        out = outs[0];
        in = ins[0];
        count = message.outgoing()[0].count();
        type = OmpiJava.unwrap(message.outgoing()[0].datatype());
        for (int call = 0; !WARM.contains(name) && call < 30_000; call++) {
            time(2);
        }
        WARM.add(name);
    }

    @Override
    public long time(int rounds) {
        try {
            boolean locks = first && name.matches(".*_flush|accumulate|.*_and_.*");
            Prequest receive = name.equals("persistent") ? comm.recvInit(in, count, type, partner, 0) : null;
            Prequest send = receive == null ? null : comm.sendInit(out, count, type, partner, 0);
            Body body = receive == null ? body() : n -> persistent(n, receive, send);
            if (locks) {
                window.lock(MPI.LOCK_SHARED, partner, 0);
            } else if (name.contains("winfence")) {
                window.fence(0);
            }
            handshake();
            long start = System.nanoTime();
            body.rounds(rounds);
            long nanos = System.nanoTime() - start;
            handshake();
            if (locks) {
                window.unlock(partner);
            } else if (receive != null) {
                receive.free();
                send.free();
            }
            return nanos;
        } catch (MPIException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        try {
            if (window != null) {
                window.free();
            }
        } catch (MPIException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each loop is a method of its own, so that the JIT compiles it for itself. */
    private Body body() {
        return switch (name.replaceFirst("^(put|get)_", "")) {
            case "send_recv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (first) {
                            send();
                            recv();
                        } else {
                            recv();
                            send();
                        }
                    }
                };
            case "ssend_recv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (!first) {
                            recv();
                        }
                        comm.sSend(out, count, type, partner, 0);
                        if (first) {
                            recv();
                        }
                    }
                };
            case "sendrecv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        sendrecv(first, !first);
                        sendrecv(!first, first);
                    }
                };
            case "sendrecv_duplex" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        sendrecv(true, true);
                    }
                };
            case "isend_recv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (!first) {
                            recv();
                        }
                        Request request = isend(0);
                        if (first) {
                            recv();
                        }
                        request.waitFor();
                    }
                };
            case "send_irecv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        Request request = irecv(0);
                        if (first) {
                            send();
                        }
                        request.waitFor();
                        if (!first) {
                            send();
                        }
                    }
                };
            case "isend_irecv" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (first) {
                            exchange(true, true);
                        } else {
                            irecv(0).waitFor();
                            isend(0).waitFor();
                        }
                    }
                };
            case "isend_irecv_duplex", "stream_duplex" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        exchange(true, true);
                    }
                };
            case "stream" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        exchange(first, !first);
                        signal(!first);
                    }
                };
            case "winfence" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (!first) {
                            window.fence(0);
                        }
                        move();
                        window.fence(0);
                        if (first) {
                            window.fence(0);
                        }
                    }
                };
            case "winfence_duplex" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        move();
                        window.fence(0);
                    }
                };
            case "startpost" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        if (first) {
                            access();
                        }
                        window.post(group, 0);
                        window.waitFor();
                        if (!first) {
                            access();
                        }
                    }
                };
            case "startpost_duplex" ->
                n -> {
                    for (int i = 0; i < n; i++) {
                        window.post(group, 0);
                        access();
                        window.waitFor();
                    }
                };
            case "lock" ->
                n -> {
                    for (int i = 0; first && i < n; i++) {
                        window.lock(MPI.LOCK_SHARED, partner, 0);
                        move();
                        window.unlock(partner);
                    }
                };
            case "flush" ->
                n -> {
                    for (int i = 0; first && i < n; i++) {
                        move();
                        window.flush(partner);
                    }
                };
            case "accumulate" ->
                n -> {
                    for (int i = 0; first && i < n; i++) {
                        window.accumulate(out, count, type, partner, 0, count, type, MPI.SUM);
                        window.flush(partner);
                    }
                };
            case "fetch_and_op" ->
                n -> {
                    for (int i = 0; first && i < n; i++) {
                        window.fetchAndOp(out, scratch, type, partner, 0, MPI.SUM);
                        window.flush(partner);
                    }
                };
            case "compare_and_swap" ->
                n -> {
                    for (int i = 0; first && i < n; i++) {
                        window.compareAndSwap(out, out, scratch, type, partner, 0);
                        window.flush(partner);
                    }
                };
            default -> throw new IllegalArgumentException("There is no bare loop for " + name);
        };
    }

    private void persistent(int rounds, Prequest receive, Prequest send) throws MPIException {
        for (int i = 0; i < rounds; i++) {
            receive.start();
            if (!first) {
                receive.waitFor();
            }
            send.start();
            send.waitFor();
            if (first) {
                receive.waitFor();
            }
        }
    }

    private void send() throws MPIException {
        comm.send(out, count, type, partner, 0);
    }

    private void recv() throws MPIException {
        comm.recv(in, count, type, partner, 0);
    }

    private Request isend(int message) throws MPIException {
        return comm.iSend(outs[message], count, type, partner, 0);
    }

    private Request irecv(int message) throws MPIException {
        return comm.iRecv(ins[message], count, type, partner, 0);
    }

    private void sendrecv(boolean sends, boolean receives) throws MPIException {
        comm.sendRecv(
                out,
                count,
                type,
                sends ? partner : MPI.PROC_NULL,
                0,
                in,
                count,
                type,
                receives ? partner : MPI.PROC_NULL,
                0);
    }

    private void exchange(boolean sends, boolean receives) throws MPIException {
        Request[] requests = new Request[(sends && receives ? 2 : 1) * outs.length];
        int used = 0;
        for (int i = 0; receives && i < ins.length; i++) {
            requests[used++] = irecv(i);
        }
        for (int i = 0; sends && i < outs.length; i++) {
            requests[used++] = isend(i);
        }
        Request.waitAll(requests);
    }

    private void move() throws MPIException {
        if (put) {
            window.put(out, count, type, partner, 0, count, type);
        } else {
            window.get(in, count, type, partner, 0, count, type);
        }
    }

    private void access() throws MPIException {
        window.start(group, 0);
        move();
        window.complete();
    }

    private void signal(boolean sends) throws MPIException {
        if (sends) {
            comm.send(scratch, 0, MPI.BYTE, partner, 1);
        } else {
            comm.recv(scratch, 0, MPI.BYTE, partner, 1);
        }
    }

    private void handshake() throws MPIException {
        signal(first);
        signal(!first);
    }
}
