package org.latencysuite.launch;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A rank's standard output, shared between its reports and what it prints. {@link ReportFilter} parts them again. */
final class ReportWriter extends OutputStream {
    private final OutputStream out;
    private final long sender;
    private int framesSent;

    ReportWriter(OutputStream out, long sender) {
        this.out = out;
        this.sender = sender;
    }

    void send(Report report) throws IOException {
        sendInFrames(ReportCodec.encode(report));
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    /** Passes text on as it is. Binary output would be mistaken for frames, so it travels inside them. */
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            if (Frame.isReserved(bytes[i])) {
                byte[] message = new byte[1 + length];
                message[0] = ReportCodec.OUTPUT;
                System.arraycopy(bytes, offset, message, 1, length);
                sendInFrames(message);
                return;
            }
        }
        out.write(bytes, offset, length);
    }

    private synchronized void sendInFrames(byte[] message) throws IOException {
        for (int from = 0; from < message.length; from += Frame.MAX_PAYLOAD) {
            int to = Math.min(from + Frame.MAX_PAYLOAD, message.length);
            byte[] payload = Arrays.copyOfRange(message, from, to);
            out.write(new Frame(sender, framesSent++, from == 0, to == message.length, payload).toLine());
        }
    }
}
