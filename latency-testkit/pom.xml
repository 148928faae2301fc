<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-testkit</artifactId>
  <name>${project.artifactId}</name>
  <description>JUnit 5 support for testing building blocks on real ranks.</description>

  <dependencies>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-comms</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-transfers</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
