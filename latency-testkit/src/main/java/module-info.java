/** JUnit 5 support for testing building blocks on real ranks. */
@org.jspecify.annotations.NullMarked
module org.latencysuite.testkit {
    requires transitive org.junit.jupiter.api;
    requires transitive org.latencysuite;
    requires org.assertj.core;
    requires org.latencysuite.comms;
    requires org.latencysuite.transfers;

    exports org.latencysuite.testkit;
}
