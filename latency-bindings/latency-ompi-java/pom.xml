<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-bindings</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-ompi-java</artifactId>
  <name>${project.artifactId}</name>
  <description>Calls Open MPI through its own Java bindings, mpi.jar.</description>

  <dependencies>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-ffm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>mpi-jar</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
