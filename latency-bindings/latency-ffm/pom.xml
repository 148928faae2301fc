<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-bindings</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-ffm</artifactId>
  <name>${project.artifactId}</name>
  <description>Calls any MPI library through the Foreign Function API.</description>

  <dependencies>
    <dependency>
      <groupId>org.latencysuite</groupId>
      <artifactId>latency-api</artifactId>
    </dependency>
  </dependencies>
</project>
