<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-example-join</artifactId>
  <name>${project.artifactId}</name>
  <description>send_recv over MPI_Comm_join.</description>
</project>
