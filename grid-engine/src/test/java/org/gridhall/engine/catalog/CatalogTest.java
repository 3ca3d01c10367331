package org.gridhall.engine.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.gridhall.core.Game;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
  private static final String SOURCE =
      """
      import org.gridhall.core.*;

      public class Games {
        public static class Good implements Game<String> {
          public About about() { return About.of("good", "Good", "It loads."); }
          public Rules<String> rules() { return null; }
          public Renderer<String> renderer() { return null; }
        }
        public static class Lost extends Good {}
        public static class Needy extends Lost {}
        public static class Throws extends Good {
          public Throws() { throw new IllegalStateException("no luck"); }
        }
        public static class ThrowsToo extends Throws {}
        public static class Unready extends Good {
          static final int NUMBER = Integer.parseInt("many");
        }
        public static class Unfinished extends Good {
          public About about() { throw new AssertionError("to do"); }
        }
      }
      """;

  @TempDir static Path classes;

  private Path plugins;

  /** Not a TempDir, because Windows cannot delete a jar that is loaded. */
  @BeforeEach
  void makeFolder() throws IOException {
    plugins = Files.createTempDirectory(Path.of("target"), "plugins");
  }

  @BeforeAll
  static void compile() throws Exception {
    Path source = Files.writeString(classes.resolve("Games.java"), SOURCE);
    Path api = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] arguments = {"-proc:none", "-cp", api.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    Files.delete(classes.resolve("Games$Lost.class"));
  }

  @Test
  void aGoodJarLoadsAndOtherFilesAreIgnored() throws IOException {
    jar("good.JAR", "Good");
    Files.writeString(plugins.resolve("notes.txt"), "");
    Catalog catalog = Catalog.load(plugins);
    assertThat(catalog.problems()).isEmpty();
    assertThat(catalog.games()).containsExactly(catalog.get("GOOD"));
    assertThatThrownBy(() -> catalog.get("bad"))
        .hasMessage("There is no game 'bad'; there are good.");
  }

  @Test
  void theFolderNeedNotExist() {
    assertThat(Catalog.load(plugins.resolve("none")).problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Needy,            missing class Games$Lost",
    "Absent,           Games$Absent not found",
    "Throws,           no luck",
    "Throws ThrowsToo, no luck",
    "Unready,          many",
    "Unfinished,       to do"
  })
  void aBrokenGameIsNamedAndTheNextInItsJarLoads(String broken, String reason) throws IOException {
    jar("mixed.jar", (broken + " Good").split(" "));
    assertGoodLoadsDespite("mixed.jar", reason);
  }

  @Test
  void anEmptyFileIsNoJar() throws IOException {
    Files.createFile(plugins.resolve("empty.jar"));
    jar("good.jar", "Good");
    assertGoodLoadsDespite("empty.jar", "not a jar");
  }

  @Test
  void theFirstJarKeepsAnId() throws IOException {
    jar("a.jar", "Good");
    jar("b.jar", "Good");
    assertGoodLoadsDespite("b.jar", "already has the id 'good'");
  }

  @Test
  void aJarMustNameItsGames() throws IOException {
    jar("bare.jar");
    jar("good.jar", "Good");
    assertGoodLoadsDespite("bare.jar", "META-INF/services/org.gridhall.core.Game");
  }

  private void assertGoodLoadsDespite(String jar, String reason) {
    Catalog catalog = Catalog.load(plugins);
    assertThat(catalog.find("good")).isPresent();
    assertThat(catalog.problems()).singleElement().asString().startsWith(jar).contains(reason);
  }

  private void jar(String name, String... games) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(plugins.resolve(name)));
        DirectoryStream<Path> files = Files.newDirectoryStream(classes, "*.class")) {
      for (Path file : files) {
        jar.putNextEntry(new JarEntry(file.getFileName().toString()));
        Files.copy(file, jar);
      }
      if (games.length > 0) {
        jar.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
        for (String game : games) {
          jar.write(("Games$" + game + "\n").getBytes(StandardCharsets.UTF_8));
        }
      }
    }
  }
}
