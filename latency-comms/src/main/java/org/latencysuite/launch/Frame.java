package org.latencysuite.launch;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A piece of a message from a rank to its launcher, and its form on standard output.
 *
 * <p>{@code mpirun} forwards output in chunks that end anywhere, and between two chunks it may put a tag or another
 * rank's output. So a frame is written wholly in control characters that text doesn't use, and each of its bytes can be
 * told from ordinary output on its own: {@link #START}, two digits for each byte of its content and checksum, and
 * {@link #END}. A newline follows, since some launchers forward only whole lines.
 *
 * @param sender the same for all frames of one process
 * @param number counts that process's frames, so that a gap shows
 * @param first whether a message begins here
 * @param last whether a message ends here
 * @param payload at most {@link #MAX_PAYLOAD} bytes
 */
@SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
record Frame(long sender, int number, boolean first, boolean last, byte[] payload) {
    static final byte START = 0x18;
    static final byte END = 0x19;

    /** Keeps a frame far shorter than a launcher's chunks, so that it is seldom cut. */
    static final int MAX_PAYLOAD = 128;

    private static final String DIGITS = "\1\2\3\4\5\6\16\17\20\21\22\23\24\25\26\27";
    private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES + 1;
    private static final int CHECKSUM_BYTES = Integer.BYTES;

    /** Returns whether frames use this byte. */
    static boolean isReserved(byte b) {
        return b == START || b == END || (b < START && DIGITS.indexOf(b) >= 0);
    }

    byte[] toLine() {
        ByteBuffer content = ByteBuffer.allocate(HEADER_BYTES + payload.length + CHECKSUM_BYTES)
                .putLong(sender)
                .putInt(number)
                .put((byte) ((first ? 1 : 0) | (last ? 2 : 0)))
                .put(payload);
        byte[] bytes = content.putInt(checksum(content.array())).array();
        byte[] line = new byte[2 * bytes.length + 3];
        line[0] = START;
        for (int i = 0; i < bytes.length; i++) {
            line[2 * i + 1] = (byte) DIGITS.charAt(bytes[i] >> 4 & 15);
            line[2 * i + 2] = (byte) DIGITS.charAt(bytes[i] & 15);
        }
        line[line.length - 2] = END;
        line[line.length - 1] = '\n';
        return line;
    }

    /** Reads what stood between {@link #START} and {@link #END}; returns nothing unless that is one whole frame. */
    static Optional<Frame> fromDigits(String digits) {
        if (digits.length() % 2 != 0 || digits.length() < 2 * (HEADER_BYTES + CHECKSUM_BYTES)) {
            return Optional.empty();
        }
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (DIGITS.indexOf(digits.charAt(2 * i)) << 4 | DIGITS.indexOf(digits.charAt(2 * i + 1)));
        }
        ByteBuffer content = ByteBuffer.wrap(bytes);
        int payloadEnd = bytes.length - CHECKSUM_BYTES;
        if (content.getInt(payloadEnd) != checksum(bytes)) {
            return Optional.empty();
        }
        long sender = content.getLong();
        int number = content.getInt();
        byte flags = content.get();
        return Optional.of(new Frame(
                sender,
                number,
                (flags & 1) != 0,
                (flags & 2) != 0,
                Arrays.copyOfRange(bytes, HEADER_BYTES, payloadEnd)));
    }

    /** Covers all but the checksum's own place at the end. */
    private static int checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content, 0, content.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }
}
