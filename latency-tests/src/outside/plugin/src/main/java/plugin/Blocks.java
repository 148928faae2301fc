package plugin;

import org.latencysuite.mpi.Basic;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.result.Description;
import org.latencysuite.spi.Link;
import java.util.List;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.Round;
import org.latencysuite.result.Row;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

public class Blocks implements Catalog.Source {
    @Override
    public List<BuildingBlock<?>> blocks() {
        return List.of(new Drop(), new Particle(), new Backwards(), new Tally());
    }

    public record Drop() implements TransferPrimitive {
        @Override
        public String name() {
            return "drop";
        }

        @Override
        public Pattern pattern() {
            return Pattern.ONE_WAY;
        }

        @Override
        public Transfer open(Channel channel) {
            return message -> new Round() {
                private final Part[] parts = channel.first() ? message.outgoing() : message.incoming();

                @Override
                public void start() {
                    for (Part part : parts) {
                        if (channel.first()) {
                            channel.comm().ssend(part, channel.partner(), 0);
                        } else {
                            channel.comm().recv(part, channel.partner(), 0);
                        }
                    }
                }

                @Override
                public void finish() {}
            };
        }
    }

    public record Particle() implements DatatypeFactory {
        @Override
        public String name() {
            return "particle";
        }

        @Override
        public Datatype create(Mpi mpi) {
            return mpi.datatype(Basic.DOUBLE).vector(3, 1, 2).commit();
        }
    }

    public record Backwards() implements CommunicatorFactory {
        @Override
        public String name() {
            return "backwards";
        }

        @Override
        public Link open(Mpi mpi) {
            return Link.between(mpi.world(), mpi.world().size() - 1, 0);
        }
    }

    public record Tally() implements ResultSink, ResultSink.Output {
        @Override
        public String name() {
            return "tally";
        }

        @Override
        public Output open(Mpi mpi) {
            return this;
        }

        @Override
        public void begin(Description description) {}

        @Override
        public void row(Row row) {
            System.out.println("# tally " + row.bytes());
        }

        @Override
        public void end(Outcome outcome) {}
    }
}
