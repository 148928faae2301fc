<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-example-basic-info</artifactId>
  <name>${project.artifactId}</name>
  <description>basic with segments, verification and overlap.</description>
</project>
