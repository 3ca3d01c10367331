package org.gridhall.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.gridhall.core.Game;

/** Makes plugins' jars: from a project's sources and the API alone, or from a test's classes. */
public final class TestPlugins {
  private static final Map<String, Map<String, byte[]>> BUILT_EXAMPLES = new HashMap<>();

  private TestPlugins() {}

  /** Writes an example's jar into a folder, and returns it. */
  public static Path example(String name, Path folder) throws IOException {
    if (!BUILT_EXAMPLES.containsKey(name)) {
      BUILT_EXAMPLES.put(name, build(Path.of("..", "examples", name)));
    }
    return write(folder.resolve(name + ".jar"), BUILT_EXAMPLES.get(name));
  }

  /** Builds a project of Maven's layout into a jar. */
  public static Path project(Path project, Path jar) throws IOException {
    return write(jar, build(project));
  }

  /** Writes a jar that names these games, and holds them with the classes around them. */
  public static Path of(Path jar, Class<?>... games) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    StringBuilder entry = new StringBuilder();
    for (Class<?> game : games) {
      entry.append(game.getName()).append('\n');
      for (Class<?> type : game.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        try (InputStream code = type.getResourceAsStream("/" + name)) {
          files.put(name, code.readAllBytes());
        }
      }
    }
    files.put("META-INF/services/" + Game.class.getName(), entry.toString().getBytes(UTF_8));
    return write(jar, files);
  }

  private static Map<String, byte[]> build(Path project) throws IOException {
    Path classes = Files.createTempDirectory(Path.of("target"), "plugin");
    URI api = URI.create(Game.class.getProtectionDomain().getCodeSource().getLocation().toString());
    List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none"));
    arguments.addAll(List.of("-d", classes.toString(), "-cp", Path.of(api).toString()));
    filesIn(project.resolve("src/main/java")).forEach(file -> arguments.add(file.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();

    Map<String, byte[]> files = new TreeMap<>();
    for (Path root : List.of(classes, project.resolve("src/main/resources"))) {
      for (Path file : filesIn(root)) {
        String name = root.relativize(file).toString().replace(File.separatorChar, '/');
        files.put(name, Files.readAllBytes(file));
      }
    }
    return files;
  }

  public static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(Files::isRegularFile).toList();
    }
  }

  private static Path write(Path jar, Map<String, byte[]> files) throws IOException {
    Files.createDirectories(jar.getParent());
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new JarEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return jar;
  }
}
