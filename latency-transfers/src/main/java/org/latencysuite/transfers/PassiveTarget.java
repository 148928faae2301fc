package org.latencysuite.transfers;

import java.util.List;
import java.util.Locale;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** One operation of the first rank on the second's window, completed there. The second makes no call for it. */
record PassiveTarget(Kind kind, WindowCreation windowCreation) implements TransferPrimitive {
    enum Kind {
        PUT_LOCK("Win_lock, Put, Win_unlock"),
        GET_LOCK("Win_lock, Get, Win_unlock"),
        PUT_FLUSH("Put, Win_flush"),
        GET_FLUSH("Get, Win_flush"),
        ACCUMULATE("Accumulate with MPI_SUM, Win_flush; numeric datatypes"),
        GET_ACCUMULATE("Get_accumulate with MPI_SUM, Win_flush; numeric datatypes"),
        FETCH_AND_OP("Fetch_and_op with MPI_SUM, Win_flush; one int, long, float or double"),
        COMPARE_AND_SWAP("Compare_and_swap, Win_flush; one byte, int or long");

        private final String calls;

        Kind(String calls) {
            this.calls = calls;
        }
    }

    PassiveTarget(Kind kind) {
        this(kind, WindowCreation.CREATE);
    }

    @Override
    public String name() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String summary() {
        return kind.calls;
    }

    @Override
    public List<String> arguments() {
        return windowCreation.arguments();
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        return new PassiveTarget(kind, WindowCreation.of(name(), arguments));
    }

    @Override
    public Pattern pattern() {
        return Pattern.ONE_WAY;
    }

    @Override
    public boolean receives(boolean first) {
        return first == gets();
    }

    @Override
    public boolean computes() {
        return kind == Kind.ACCUMULATE || kind == Kind.GET_ACCUMULATE || singleElement();
    }

    @Override
    public boolean singleElement() {
        return kind == Kind.FETCH_AND_OP || kind == Kind.COMPARE_AND_SWAP;
    }

    @Override
    public Transfer open(Channel channel) {
        Basic basic = requireSupportedDatatype(channel);
        boolean origin = channel.first();
        Mpi mpi = channel.comm().mpi();
        return windowCreation.open(channel, gets(), (window, message) -> {
            OneSidedCalls calls = new OneSidedCalls(window, !gets(), message.outgoing(), message.incoming());
            return switch (kind) {
                case PUT_LOCK, GET_LOCK -> new PassiveRound.Locking(window, origin, calls);
                case PUT_FLUSH, GET_FLUSH -> new PassiveRound.Flushing(window, origin, calls);
                case ACCUMULATE ->
                    new PassiveRound.Accumulating(
                            window, origin, calls, new ArithmeticVerifier(mpi, basic, message, origin));
                case GET_ACCUMULATE ->
                    new PassiveRound.FetchingAll(
                            window, origin, calls, new ArithmeticVerifier(mpi, basic, message, origin));
                case FETCH_AND_OP ->
                    new PassiveRound.Fetching(
                            window, origin, message, new ArithmeticVerifier(mpi, basic, message, origin));
                case COMPARE_AND_SWAP ->
                    new PassiveRound.Swapping(
                            window, origin, message, new ArithmeticVerifier(mpi, basic, message, origin));
            };
        });
    }

    private boolean gets() {
        return kind == Kind.GET_LOCK || kind == Kind.GET_FLUSH;
    }

    private Basic requireSupportedDatatype(Channel channel) {
        Datatype datatype = channel.datatype();
        Basic basic = datatype.basic().orElse(Basic.BYTE);
        boolean predefined =
                datatype.handle() == channel.comm().mpi().datatype(basic).handle();
        String refusal = switch (kind) {
            case ACCUMULATE, GET_ACCUMULATE ->
                basic != Basic.BYTE
                        ? null
                        : "MPI adds only numbers of one type. Take int, double or a type made of one of them.";
            case FETCH_AND_OP ->
                predefined && basic != Basic.BYTE
                        ? null
                        : "MPI fetches and adds only a predefined number. Take int, long, float or double.";
            case COMPARE_AND_SWAP ->
                predefined && basic != Basic.FLOAT && basic != Basic.DOUBLE
                        ? null
                        : "MPI compares and swaps only a predefined integer. Take byte, int or long.";
            default -> null;
        };
        if (refusal != null) {
            throw new UnsupportedOperationException(refusal);
        }
        return basic;
    }
}
