<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>plugin</artifactId>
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
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-api</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-testkit</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.latencysuite</groupId><artifactId>latency-ffm</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version>
        <configuration><argLine>--enable-native-access=ALL-UNNAMED</argLine></configuration>
      </plugin>
    </plugins>
  </build>
</project>
