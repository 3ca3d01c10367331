package org.gridhall.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Holds the host's source against its bundles of sentences, since a wrong key would show only when
 * its sentence is due.
 */
class TextKeysTest {
  private static final List<String> MODULES =
      List.of("grid-engine", "grid-app", "grid-net", "launcher");
  private static final Pattern LITERAL = Pattern.compile("\"([a-zA-Z][\\w.-]*)\"");
  private static final Pattern KEY_IN_CALL =
      Pattern.compile("Text\\.of\\(\\s*\"([^\"]+)\"\\s*[,)]");

  private static final Set<String> READ_BY_PICOCLI = Set.of("usage", "mixinStandardHelpOptions");

  private final Properties sentences = new Properties();
  private final StringBuilder source = new StringBuilder();

  @BeforeEach
  void read() throws IOException {
    for (String module : MODULES) {
      for (Path file : TestPlugins.filesIn(Path.of("..", module, "src", "main"))) {
        if (file.toString().endsWith(".java")) {
          source.append(Files.readString(file));
        } else if (file.getParent().endsWith(Path.of("gridhall", "text"))
            && !file.getFileName().toString().contains("_")) {
          sentences.load(new StringReader(Files.readString(file)));
        }
      }
    }
  }

  @Test
  void everyKeyInTheSourceHasASentence() {
    Set<String> areas =
        sentences.stringPropertyNames().stream()
            .map(TextKeysTest::area)
            .collect(Collectors.toSet());
    assertThat(found(KEY_IN_CALL))
        .hasSizeGreaterThan(100)
        .isSubsetOf(sentences.stringPropertyNames());
    assertThat(found(LITERAL))
        .filteredOn(
            literal ->
                literal.contains(".")
                    && !literal.endsWith(".css")
                    && areas.contains(area(literal))
                    && !sentences.containsKey(literal))
        .allMatch(
            start ->
                sentences.stringPropertyNames().stream().anyMatch(key -> key.startsWith(start)),
            "a key, or the start of one");
  }

  @Test
  void everySentenceIsUsed() {
    Set<String> literals = found(LITERAL);
    assertThat(sentences.stringPropertyNames())
        .filteredOn(key -> !READ_BY_PICOCLI.contains(area(key)))
        .filteredOn(key -> !literals.contains(key) && !isPutTogether(key, literals))
        .isEmpty();
  }

  /** Such as {@code "history.level." + word}, or an area's own helper with the rest of the key. */
  private static boolean isPutTogether(String key, Set<String> literals) {
    String rest = key.substring(area(key).length() + 1);
    return literals.contains(rest)
        || literals.contains(area(rest))
        || literals.stream()
            .anyMatch(
                start ->
                    start.length() > area(key).length() + 1
                        && key.startsWith(start)
                        && start.endsWith("."));
  }

  private Set<String> found(Pattern pattern) {
    return pattern
        .matcher(source)
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }

  private static String area(String key) {
    return key.contains(".") ? key.substring(0, key.indexOf('.')) : key;
  }
}
