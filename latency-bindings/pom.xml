<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.latencysuite</groupId>
    <artifactId>latency-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>latency-bindings</artifactId>
  <packaging>pom</packaging>
  <name>${project.artifactId}</name>
  <description>The ways into MPI.</description>

  <modules>
    <module>latency-ffm</module>
  </modules>

  <profiles>
    <profile>
      <id>mpi-jar</id>
      <activation>
        <property>
          <name>!noMpiJar</name>
        </property>
      </activation>
      <modules>
        <module>mpi-jar</module>
        <module>latency-ompi-java</module>
      </modules>
    </profile>
  </profiles>
</project>
