package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.launcher.cli.CliRunner.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class UnusualGamesTest {
  private static final Path HOME = Path.of("target", "tiny-games");

  private final CliRunner cli = new CliRunner(HOME);

  @BeforeAll
  static void installGames() throws IOException {
    TestPlugins.of(
        HOME.resolve("plugins/tiny.jar"),
        Stream.of(TinyGames.class.getClasses())
            .filter(type -> type.getSuperclass() == TinyGames.Counter.class)
            .toArray(Class<?>[]::new));
  }

  @Test
  void hintsThatGoRoundInACircleEnd() {
    assertThat(cli.run("hint circle --all --json").objects())
        .extracting(hint -> hint.get("move").asText())
        .containsExactly("left", "left", "left", "null");
  }

  @Test
  @Tag("long")
  void hintsForAnEndlessGameEnd() {
    assertThat(cli.run("hint endless --all").out()).contains("not ended after 20000 hints");
  }

  @Test
  void onlyJsonHoldsSecrets() {
    assertThat(cli.run("hint secret --seed 1").out()).contains("I see 0.").doesNotContain("7");
    assertThat(cli.run("show secret --json").object().get("figures"))
        .isEqualTo(json("{`secret`:7}"));
  }

  @Test
  void aSoloWinScoresItsTimeBonus() {
    assertThat(cli.run("solve race --json").object().get("score")).isEqualTo(json("310"));
  }

  @Test
  void perftDealsAnewForEachFirstMove() {
    assertThat(cli.run("perft late --depth 3 --json").object().get("nodes").asInt())
        .isEqualTo(1 + 4);
  }

  @Test
  void aForcedPassIsHintedAndCountedAndMayBeLeftOut() {
    assertThat(cli.run("hint duel --json --moves left").object().get("move").asText())
        .isEqualTo("pass");
    assertThat(cli.run("perft duel --depth 2 --json").object().get("nodes").asInt()).isEqualTo(2);

    JsonNode end = cli.run("show duel --json", "--moves", "left right").object();
    assertThat(end.get("played")).isEqualTo(json("[`left`,`pass`,`right`]"));
    assertThat(end.get("scores")).isEqualTo(json("[0,0]"));
    assertThat(end.get("position")).isEqualTo(json("null"));
  }

  @Test
  void aPluginWithoutASolverIsSolvedByTheGeneralSearch() {
    JsonNode solution = cli.run("solve duel --json").object();
    assertThat(solution.get("outcome").asText()).isEqualTo("win");
    assertThat(solution.get("line")).hasSize(3);
  }

  @Test
  void autoplayGivesEachSeatItsLevelAndPlaysForcedPasses() {
    assertThat(cli.run("autoplay duel --count 3 --levels random,best").out())
        .endsWith("Games: 3\nNorth (random): won 3\nSouth (best): won 0\n");
    assertThat(cli.run("autoplay duel --json").object().get("played").get(1).asText())
        .isEqualTo("pass");
  }

  @Test
  void autoplayCapsAnEndlessGame() {
    JsonNode game = cli.run("autoplay endless --levels random --json").object();

    assertThat(game.get("capped").asBoolean()).isTrue();
    assertThat(game.get("over").asBoolean()).isFalse();
    assertThat(cli.run("autoplay endless --levels random").out())
        .contains("unfinished after 20000 moves");
  }

  @Test
  void autoplayStopsAtADeadEnd() {
    assertThat(cli.run("autoplay maze --count 2").out()).endsWith("won 0\nStuck: 2\n");
  }

  @Test
  void whatAPluginLacksIsSaidPlainly() {
    cli.run("solve late").failedWith(1, "Late has no solver");
    cli.run("show duel --position x").failedWith(2, "Duel has no position text.");
  }

  @Test
  void aPluginsFaultIsOneLineWithItsPlace() {
    cli.run("show faulty --moves left")
        .failedWith(1, "tiny.jar has a fault in TinyGames.java, line ");
  }
}
