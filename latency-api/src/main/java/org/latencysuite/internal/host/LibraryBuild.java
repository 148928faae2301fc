package org.latencysuite.internal.host;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Tells builds of a shared library apart, wherever they are installed. */
final class LibraryBuild {
    private static final int ELF_MAGIC = 0x7f454c46;
    private static final int ELF_HEADER_BYTES = 64;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final int SHT_NOTE = 7;
    private static final int SHF_EXECINSTR = 4;
    private static final int NT_GNU_BUILD_ID = 3;
    /** A note's three numbers, and its owner's name, "GNU". */
    private static final int NOTE_HEADER_BYTES = 16;

    private static final int LONGEST_NOTE = 256;

    private LibraryBuild() {}

    private record Section(int type, long flags, long offset, long bytes) {}

    /**
     * Returns the linker's build id. Without one it is a checksum of the machine code alone, since package managers
     * write the installation's path into the rest. A file that isn't 64-bit ELF is summed whole.
     */
    static Optional<String> of(Path library) {
        try (RandomAccessFile file = new RandomAccessFile(library.toFile(), "r")) {
            ByteBuffer header = read(file, 0, ELF_HEADER_BYTES, ByteOrder.BIG_ENDIAN);
            ByteOrder order = header.get(5) == 1 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
            boolean elf64 = header.getInt(0) == ELF_MAGIC && header.get(4) == 2;
            List<Section> code = new ArrayList<>();
            for (Section section : elf64 ? sections(file, header.order(order)) : List.<Section>of()) {
                if ((section.flags & SHF_EXECINSTR) != 0) {
                    code.add(section);
                } else if (section.type == SHT_NOTE
                        && section.bytes > NOTE_HEADER_BYTES
                        && section.bytes < LONGEST_NOTE) {
                    ByteBuffer note = read(file, section.offset, (int) section.bytes, order);
                    if (note.getInt(8) == NT_GNU_BUILD_ID && note.get(12) == 'G') {
                        byte[] id = new byte[note.limit() - NOTE_HEADER_BYTES];
                        note.get(NOTE_HEADER_BYTES, id);
                        return Optional.of("build id " + HexFormat.of().formatHex(id));
                    }
                }
            }
            return Optional.of("checksum "
                    + checksum(file, code.isEmpty() ? List.of(new Section(0, 0, 0, file.length())) : code));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static List<Section> sections(RandomAccessFile file, ByteBuffer header) throws IOException {
        int count = Short.toUnsignedInt(header.getShort(0x3c));
        ByteBuffer table = read(file, header.getLong(0x28), count * SECTION_HEADER_BYTES, header.order());
        List<Section> sections = new ArrayList<>();
        for (int at = 0; at < table.limit(); at += SECTION_HEADER_BYTES) {
            sections.add(new Section(
                    table.getInt(at + 4), table.getLong(at + 8), table.getLong(at + 24), table.getLong(at + 32)));
        }
        return sections;
    }

    private static String checksum(RandomAccessFile file, List<Section> sections) throws IOException {
        Checksum checksum = new Checksum();
        byte[] chunk = new byte[64 * 1024];
        for (Section section : sections) {
            file.seek(section.offset);
            for (long left = section.bytes; left > 0; left -= chunk.length) {
                int length = (int) Math.min(left, chunk.length);
                file.readFully(chunk, 0, length);
                checksum.add(chunk, length);
            }
        }
        return checksum.digits();
    }

    private static ByteBuffer read(RandomAccessFile file, long offset, int length, ByteOrder order) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(order);
    }
}
