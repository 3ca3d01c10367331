package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Language;
import org.gridhall.launcher.Main;
import org.gridhall.launcher.SourceTexts;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliLanguagesTest {
  private static final String HINT = "hint takuzu --seed 1 --json";

  @TempDir Path home;

  @Test
  void theVariableChangesTheSentencesOfJsonAndNothingElse()
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(HINT.split(" ", -1)));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(Map.of("GRIDHALL_LANG", "fr", "GRIDHALL_HOME", home.toString()));
    Process process = builder.start();

    JsonNode french =
        CliRunner.json(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));

    assertThat(process.waitFor()).isZero();
    assertThat(french).isEqualTo(run("fr", HINT).object());
    assertThat(differences(french, run("en", HINT).object())).containsExactly("text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fr", "de", "es"})
  void aPositionsJsonDiffersOnlyInItsSentences(String language) {
    String show = "show chomp -o width=2 -o height=1 --seed 1 --moves b1 --json";

    assertThat(differences(run(language, show).object(), run("en", show).object()))
        .containsExactly("reason");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fr", "de", "es"})
  void aBoardThatWasShownInAnyLanguageIsReadBack(String language) {
    String show = "show checkers -o opening=balanced --seed 1";
    String shown = run(language, show).out();

    JsonNode read = new CliRunner(home).given(shown).run("show checkers - --json").object();

    assertThat(shown).doesNotContain("to move", "seed");
    assertThat(read.at("/options/opening").asText()).isEqualTo("balanced");
    assertThat(read.path("position"))
        .isEqualTo(run("en", show + " --json").object().path("position"));
  }

  @Test
  void helpAndErrorsAreTranslated() {
    assertThat(run("de", "--help").out())
        .startsWith("Aufruf: gridhall")
        .contains("Befehle:", "Diese Hilfe zeigen");
    run("de", "show").failedWith(2, "Es fehlt GAME; siehe");
    run("es", "show takuzu -o size=5").failedWith(2, "La opción size debe ser un número par");
  }

  @Test
  void aPluginIsTranslatedByItsBundleAndWorksWithoutOne() throws IOException {
    Path jar = TestPlugins.example("tic-tac-toe", home.resolve("plugins"));
    JsonNode english = described("en");
    assertThat(described("fr")).isEqualTo(english);
    assertThat(run("fr", "hint tictactoe --moves a1 --time 600").out()).contains("Au trait");

    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      String game =
          Files.readString(files.getPath("META-INF/services", Game.class.getName())).strip();
      Path bundle = files.getPath(game.replace('.', '/')).resolveSibling("messages.properties");
      Files.writeString(bundle, "name=" + english.path("name").asText());
      Files.writeString(SourceTexts.in(bundle, "fr"), "name=Morpion à trois");
    }

    assertThat(described("fr").path("name").asText()).isEqualTo("Morpion à trois");
    assertThat(differences(described("fr"), english)).containsExactly("name");
    assertThat(described("de")).isEqualTo(english);
  }

  private JsonNode described(String language) {
    return run(language, "games --json").objects().stream()
        .filter(game -> game.path("id").asText().equals("tictactoe"))
        .findAny()
        .orElseThrow();
  }

  private CliRunner.Result run(String language, String command) {
    return Language.speaking(
        Locale.forLanguageTag(language), () -> new CliRunner(home).run(command));
  }

  /** Returns the fields with other values, of two objects that must have the same fields. */
  private static List<String> differences(JsonNode one, JsonNode other) {
    List<String> fields = one.properties().stream().map(Map.Entry::getKey).toList();
    assertThat(other.fieldNames()).toIterable().containsExactlyElementsOf(fields);
    return fields.stream().filter(field -> !one.get(field).equals(other.get(field))).toList();
  }
}
