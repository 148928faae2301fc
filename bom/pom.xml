<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing this must not pin the versions of anyone else's libraries. -->
  <groupId>org.latencysuite</groupId>
  <artifactId>latency-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Matching versions of the latency libraries.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-transfers</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-datatypes</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-comms</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-ffm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-ompi-java</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.latencysuite</groupId>
        <artifactId>latency-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
