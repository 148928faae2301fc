package org.latencysuite.launch;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of frames back into messages. When ranks send at once, one rank's frame can be cut by others' frames.
 * Its head then waits here, and the checksum tells which later digits are its tail.
 */
final class FrameAssembler {
    /** The digits since the last START or END. */
    private final StringBuilder digits = new StringBuilder();

    private final List<CutFrame> cutFrames = new ArrayList<>();
    private final Map<Long, Sender> senders = new HashMap<>();
    private boolean afterStart;
    private boolean lostAny;

    /** A frame's head, and the digits since then that belonged to no known frame and may be its middle. */
    private static final class CutFrame {
        final String head;
        final List<String> possibleMiddles = new ArrayList<>(List.of(""));

        CutFrame(String head) {
            this.head = head;
        }
    }

    private static final class Sender {
        int nextFrame;

        @Nullable
        ByteArrayOutputStream message;
    }

    /** Returns whether a frame has begun and not ended. */
    boolean isInFrame() {
        return afterStart || !cutFrames.isEmpty();
    }

    /** Returns whether a frame ended that could not be read, or a sender's frames had a gap. */
    boolean lostAny() {
        return lostAny;
    }

    /** Takes a byte that is {@linkplain Frame#isReserved reserved}, and returns the message that it completes. */
    Optional<byte[]> add(byte b) {
        if (b != Frame.START && b != Frame.END) {
            digits.append((char) b);
            return Optional.empty();
        }
        String run = digits.toString();
        digits.setLength(0);
        Optional<Frame> frame = Optional.empty();
        if (b == Frame.START) {
            setAside(run);
        } else {
            frame = frameEndingWith(run);
            lostAny |= frame.isEmpty();
        }
        afterStart = b == Frame.START;
        return frame.isEmpty() ? Optional.empty() : append(frame.get());
    }

    private Optional<Frame> frameEndingWith(String run) {
        Optional<Frame> frame = afterStart ? Frame.fromDigits(run) : Optional.empty();
        if (frame.isPresent()) {
            return frame;
        }
        // Nothing marks where another frame's digits end and this one's tail begins.
        for (int tail = 0; tail <= run.length(); tail++) {
            for (CutFrame cut : cutFrames) {
                for (String middle : cut.possibleMiddles) {
                    frame = Frame.fromDigits(cut.head + middle + run.substring(tail));
                    if (frame.isPresent()) {
                        cutFrames.remove(cut);
                        setAside(run.substring(0, tail));
                        return frame;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private void setAside(String run) {
        if (afterStart) {
            cutFrames.add(new CutFrame(run));
        } else if (!run.isEmpty()) {
            for (CutFrame cut : cutFrames) {
                cut.possibleMiddles.add(run);
            }
        }
    }

    /** A message with a gap is dropped whole. */
    private Optional<byte[]> append(Frame frame) {
        Sender sender = senders.computeIfAbsent(frame.sender(), _ -> new Sender());
        if (frame.number() != sender.nextFrame) {
            lostAny = true;
            sender.message = null;
        }
        sender.nextFrame = frame.number() + 1;
        ByteArrayOutputStream message = frame.first() ? new ByteArrayOutputStream() : sender.message;
        sender.message = frame.last() ? null : message;
        if (message == null) {
            return Optional.empty();
        }
        message.writeBytes(frame.payload());
        return frame.last() ? Optional.of(message.toByteArray()) : Optional.empty();
    }
}
