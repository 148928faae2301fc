package org.latencysuite.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

/** Eight hexadecimal digits that stand for what is too long to record. */
final class Checksum {
    private final CRC32 crc = new CRC32();

    void add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        add(bytes, bytes.length);
        crc.update(0);
    }

    void add(byte[] bytes, int length) {
        crc.update(bytes, 0, length);
    }

    String digits() {
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
