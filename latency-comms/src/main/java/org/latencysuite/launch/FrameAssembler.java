package org.latencysuite.launch;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
        /** Frames that came before their turn. */
        final Deque<Frame> early = new ArrayDeque<>();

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
        return lostAny || senders.values().stream().anyMatch(sender -> !sender.early.isEmpty());
    }

    /** Takes a byte that is {@linkplain Frame#isReserved reserved}, and returns the messages that it completes. */
    List<byte[]> add(byte b) {
        if (b != Frame.START && b != Frame.END) {
            digits.append((char) b);
            return List.of();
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
        return frame.isEmpty() ? List.of() : inTurn(frame.get());
    }

    /**
     * Two frames that are cut before the same last digits get each other's tail, so one of them ends after its sender's
     * next. While a frame is cut, a gap may therefore still be filled.
     */
    private List<byte[]> inTurn(Frame frame) {
        Sender own = senders.computeIfAbsent(frame.sender(), _ -> new Sender());
        if (frame.number() == own.nextFrame) {
            own.early.addFirst(frame);
        } else {
            own.early.addLast(frame);
        }
        List<byte[]> messages = new ArrayList<>();
        while (!own.early.isEmpty() && (own.early.getFirst().number() == own.nextFrame || cutFrames.isEmpty())) {
            append(own, own.early.removeFirst()).ifPresent(messages::add);
        }
        return messages;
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
    private Optional<byte[]> append(Sender sender, Frame frame) {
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
