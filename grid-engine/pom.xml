<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridhall</groupId>
    <artifactId>gridhall</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>grid-engine</artifactId>
  <description>Games without people: catalog, record, search, painting and conformance.</description>

  <dependencies>
    <dependency>
      <groupId>org.gridhall</groupId>
      <artifactId>grid-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- A plugin's tests name this jar by its path in the package, and so get ICU beside it. -->
            <manifestEntries>
              <Class-Path>icu4j-${icu.version}.jar</Class-Path>
            </manifestEntries>
          </archive>
        </configuration>
        <executions>
          <!-- The small games of the tests, for the tests of other modules. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>**/fixture/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
