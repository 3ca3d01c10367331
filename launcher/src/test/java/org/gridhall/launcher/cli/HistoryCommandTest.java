package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.stored.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists the data folder that release 8efc7cf wrote. */
class HistoryCommandTest {
  private final Path home;
  private final CliRunner cli;

  HistoryCommandTest(@TempDir Path home) throws IOException {
    Samples.copyReleasedHome(home);
    this.home = home;
    this.cli = new CliRunner(home);
  }

  @Test
  void everyGameIsListedOldestFirstAndOnlyUnassistedResultsAreRanked() {
    assertThat(cli.run("history --json").objects())
        .map(
            game ->
                game.get("game").asText()
                    + " "
                    + game.get("state").asText()
                    + " "
                    + game.get("helps")
                    + " "
                    + game.get("ranked"))
        .containsExactly(
            "takuzu finished [] true",
            "takuzu finished [\"hint\"] false",
            "samegame finished [] true",
            "samegame finished [] true",
            "chomp finished [] true",
            "othello finished [] true",
            "othello playing [] false",
            "minesweeper finished [] true",
            "takuzu playing [] false",
            "noahsark shelved [] false",
            "noahsark playing [\"undo\"] false",
            "tictactoe playing [] false",
            "samegame playing [] false",
            "checkers playing [] false");
  }

  @Test
  void aGameHasTheseFields() {
    ObjectNode game = (ObjectNode) cli.run("history chomp --json").object();

    assertThat(Path.of(game.remove("file").asText()))
        .isAbsolute()
        .hasParent(home.resolve("finished/chomp"));
    assertThat(game)
        .isEqualTo(
            CliRunner.json(
                """
        {"id": "35c6b2a3-f0ae-403a-a5f4-1716138aa474", "game": "chomp", "state": "finished",
         "played": ["c2", "b3", "c1", "b2", "a3", "a2", "b1", "a1"], "winner": 0, "scores": [0, 0],
         "millis": 8000, "helps": [], "ranked": true}"""));
  }

  @Test
  void showOpensEachFileAndAgreesWithTheList() {
    List<JsonNode> games = cli.run("history --json").objects();

    assertThat(games)
        .isNotEmpty()
        .allSatisfy(
            game -> {
              JsonNode shown =
                  cli.run("show --json", game.get("game").asText(), game.get("file").asText())
                      .object();
              Stream.of("played", "winner", "scores")
                  .forEach(field -> assertThat(game.get(field)).isEqualTo(shown.get(field)));
            });
  }

  @Test
  void theTextSaysHowEachGameStandsAndWhereItsFileIs() {
    List<String> lines = cli.run("history").out().lines().toList();

    assertThat(lines.get(1)).startsWith("  " + home.resolve("finished/takuzu"));
    assertThat(lines)
        .map(line -> line.replaceFirst("Dec \\d\\d, 2026 · ", ""))
        .contains(
            "takuzu, finished: Won · 0:24.00 · hints",
            "chomp, finished: Won · Zoë – Computer, hard",
            "takuzu, playing: Unfinished · 0:04 · Daily puzzle, 2026-12-30",
            "noahsark, shelved: Abandoned · 0:04");
  }

  @Test
  void aTitleCannotBreakTheLineOrSteerTheTerminal() throws IOException {
    Path file = fileOf("chomp");
    Files.writeString(
        file,
        Files.readString(file).replace("\"title\" : \"\"", "\"title\" : \"{0}\\n\\u001b[2J\""));

    assertThat(cli.run("history chomp").out()).hasLineCount(2).contains("{0} [2J");
  }

  @Test
  void aFinishedGameWhoseMatchWaitsIsListedOnce() throws IOException {
    Path waiting =
        Files.createDirectories(home.resolve("playing/chomp"))
            .resolve("35c6b2a3-f0ae-403a-a5f4-1716138aa474.json");
    Files.copy(fileOf("chomp"), waiting);

    assertThat(cli.run("history chomp --json").object().get("state").asText())
        .isEqualTo("finished");
  }

  @Test
  void aGameWhosePluginHasGoneIsListedWithoutScores(@TempDir Path bare) throws IOException {
    Path folder = Files.createDirectories(bare.resolve("playing/tictactoe"));
    Path save = fileOf("tictactoe");
    Files.copy(save, folder.resolve(save.getFileName()));
    JsonNode game = new CliRunner(bare).run("history tictactoe --json").object();

    assertThat(game.get("played")).hasSize(3);
    assertThat(game.get("scores").isNull()).isTrue();
  }

  @Test
  void anUnknownGameIsRefused() {
    cli.run("history chess").failedWith(2, "chess");
    cli.run("history ../playing/takuzu").failedWith(2, "../playing/takuzu");
  }

  @Test
  void withNoGamesNothingIsListedOrCreated() {
    Path absent = home.resolve("absent");

    assertThat(new CliRunner(absent).run("history"))
        .isEqualTo(new CliRunner.Result(0, "No games are stored.\n", ""));
    assertThat(new CliRunner(absent).run("history chomp --json"))
        .isEqualTo(new CliRunner.Result(0, "", ""));
    assertThat(absent).doesNotExist();
  }

  @Test
  void noFileIsWrittenOrMovedNotEvenADamagedOne() throws IOException {
    Files.writeString(home.resolve("playing/takuzu/broken.json"), "{");
    Map<Path, FileTime> before = modificationTimes();
    CliRunner.Result result = cli.run("history --json");

    assertThat(result.objects()).hasSize(14);
    assertThat(result.err()).hasLineCount(1).contains("broken.json", "left as it is");
    assertThat(result.status()).isZero();
    assertThat(modificationTimes()).isEqualTo(before);
  }

  @Test
  void aRunningCopyGoesOnWithItsGameAndEachOfItsSavesIsSeen() {
    List<Text> warnings = new ArrayList<>();
    try (Profile window = new Profile(home, warnings::add, Runnable::run)) {
      Game<?> game = Catalog.ofBuiltInGames().get("takuzu");
      GameSession<?> session =
          window
              .load(window.list("takuzu", SaveState.PLAYING).join().get(0))
              .join()
              .map(stored -> Saves.restore(stored, game))
              .orElseThrow();
      for (String move : List.of("red:a1", "blue:b1")) {
        session.table().play(move);
        window.save(Snapshot.of(session));

        assertThat(cli.run("history takuzu --json").objects())
            .hasSize(3)
            .anySatisfy(
                listed -> assertThat(listed.get("played")).hasSameSizeAs(session.table().played()));
      }
    }
    assertThat(warnings).isEmpty();
  }

  private Path fileOf(String game) {
    return Path.of(cli.run("history --json", game).object().get("file").asText());
  }

  private Map<Path, FileTime> modificationTimes() throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    try (Stream<Path> tree = Files.walk(home)) {
      for (Path path : tree.toList()) {
        times.put(path, Files.getLastModifiedTime(path));
      }
    }
    return times;
  }
}
