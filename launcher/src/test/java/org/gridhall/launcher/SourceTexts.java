package org.gridhall.launcher;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** The files of words in the source tree. */
public final class SourceTexts {
  static final Path PAGE =
      Path.of("../grid-net/src/main/resources/org/gridhall/net/page/languages/en.js");

  private SourceTexts() {}

  /** Returns the English bundles of the host and of the built-in games. */
  public static List<Path> bundles() throws IOException {
    return resources("[a-z]+\\.properties");
  }

  public static List<Path> rulesPages() throws IOException {
    return resources("rules\\.md");
  }

  /** Returns where an English file's translation is. */
  public static Path in(Path file, String language) {
    return file.resolveSibling(file.getFileName().toString().replace(".", "_" + language + "."));
  }

  public static Map<String, String> read(Path bundle) throws IOException {
    Properties file = new Properties();
    file.load(new StringReader(Files.readString(bundle)));
    return file.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, file::getProperty));
  }

  private static List<Path> resources(String name) throws IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> modules =
        Files.newDirectoryStream(Path.of(".."), "{grid-*,game-*,launcher}")) {
      for (Path module : modules) {
        Path folder = module.resolve("src/main/resources/org");
        if (Files.isDirectory(folder)) {
          found.addAll(TestPlugins.filesIn(folder));
        }
      }
    }
    return found.stream()
        .filter(file -> file.getFileName().toString().matches(name))
        .sorted()
        .toList();
  }
}
