<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridhall</groupId>
    <artifactId>gridhall</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Measures the figures in the docs. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>grid-net</artifactId>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-chomp</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-othello</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-minesweeper</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-checkers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-samegame</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>game-takuzu</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/class-path</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
