package org.gridhall.launcher.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.app.store.IoFailures;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;

/** A Maven project with a small game in it, and a copy of the API to build against. */
public final class Scaffold {
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  private final String gameTemplate;
  private final GameNames names;
  private final String className;

  /** The game that a project starts from. */
  public enum Kind {
    VERSUS,
    PUZZLE
  }

  /** Takes the game's name, from which its id, package and class follow. */
  public Scaffold(String name, Kind kind) {
    this.gameTemplate = template(kind == Kind.PUZZLE ? "Puzzle.java" : "Game.java");
    this.names = GameNames.of(name);
    this.className = names.className(gameTemplate);
  }

  public String id() {
    return names.id();
  }

  /** Returns the game's source file, within the project. */
  public String source() {
    return "src/main/java/%s/%s.java".formatted(names.packageName().replace('.', '/'), className);
  }

  /**
   * Writes the project, unless one of its files is there already.
   *
   * @param installed the folder of a Gridhall package, which holds {@code lib} and {@code kit}
   * @param version that package's release
   */
  public void writeTo(Path folder, Path installed, String version) {
    try {
      Map<String, byte[]> files = files(installed, version);
      for (String name : files.keySet()) {
        if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
          throw Text.of("cli.scaffold.exists", folder.resolve(name).toString()).refusal();
        }
      }
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = folder.resolve(file.getKey()).toAbsolutePath();
        Files.createDirectories(Objects.requireNonNull(path.getParent()));
        Files.write(path, file.getValue());
      }
    } catch (IOException e) {
      throw Text.of("files.unwritable", folder.toString(), IoFailures.reason(e)).refusal();
    }
  }

  private Map<String, byte[]> files(Path installed, String version) throws IOException {
    Map<String, String> values =
        Map.of(
            "id", id(),
            "name", names.shown(),
            "quotedName", names.shown().replace("\\", "\\\\").replace("\"", "\\\""),
            "package", names.packageName(),
            "class", className,
            "source", source(),
            "version", version);
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("pom.xml", filled(template("pom.xml"), values));
    files.put("README.md", filled(template("README.md"), values));
    files.put(".gitignore", "target/\n".getBytes(UTF_8));
    files.put(source(), filled(gameTemplate, values));
    files.put(
        "src/main/resources/META-INF/services/" + Game.class.getName(),
        filled("{{package}}.{{class}}\n", values));
    String api = "grid-core-" + version;
    files.put("lib/" + api + ".jar", Files.readAllBytes(installed.resolve("lib/" + api + ".jar")));
    for (String reading : List.of(api + "-sources.jar", api + "-javadoc.jar")) {
      Path jar = installed.resolve("kit").resolve(reading);
      if (Files.exists(jar)) {
        files.put("lib/" + reading, Files.readAllBytes(jar));
      }
    }
    return files;
  }

  private static byte[] filled(String template, Map<String, String> values) {
    return BLANK
        .matcher(template)
        .replaceAll(
            blank -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(blank.group(1)))))
        .getBytes(UTF_8);
  }

  private static String template(String name) {
    try (InputStream in = Scaffold.class.getResourceAsStream(name + ".template")) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
