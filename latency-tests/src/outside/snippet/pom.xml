<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>snippet</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.latencysuite</groupId><artifactId>latency-bom</artifactId><version>0.1.0-SNAPSHOT</version>
        <type>pom</type><scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-transfers</artifactId></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-datatypes</artifactId></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-comms</artifactId></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-io</artifactId></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-ffm</artifactId></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>2.0.20</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
    </plugins>
  </build>
</project>
