<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-examples</artifactId>
  <packaging>pom</packaging>
  <name>${project.artifactId}</name>
  <description>Example programs, each a start for a benchmark of your own.</description>

  <properties>
    <maven.javadoc.skip>${programs.javadoc.skip}</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-transfers</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-comms</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-ffm</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <modules>
    <module>basic</module>
    <module>basictoall</module>
    <module>allbasictypes</module>
    <module>alltransfer</module>
    <module>alldertypes</module>
    <module>onesided</module>
    <module>duplex</module>
    <module>spawn</module>
    <module>connect</module>
    <module>join</module>
    <module>basic-info</module>
    <module>hpl</module>
    <module>halo</module>
    <module>own-collective</module>
    <module>own-primitive</module>
  </modules>
</project>
