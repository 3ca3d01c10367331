package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.launcher.cli.CliRunner.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code hint}, {@code solve}, {@code analyse} and {@code review}. */
class AdviceCommandsTest {
  private static final String SOLVED = "0110/1001/0011/1100";
  private static final String SMALL_BAR = "review chomp -o width=3 -o height=2 --time 6000";

  private final CliRunner cli;

  AdviceCommandsTest(@TempDir Path home) {
    cli = new CliRunner(home);
  }

  @Test
  void cellsHaveTheirPlayersNamesInTextAndTheirCoordinatesInJson() {
    String command = "hint checkers --time 600 --position B:W14:B1,10";

    assertThat(cli.run(command).out()).contains("[square 14]");
    assertThat(cli.run(command + " --json").object().get("cells")).isEqualTo(json("[`c4`]"));
  }

  @Test
  void hintsSayWhichGameOfAFileTheyAreFor() {
    cli.given(SOLVED + "\nrubbish\n" + SOLVED);

    assertThat(cli.run("hint takuzu --all --json -").objects())
        .extracting(hint -> hint.path("gameNumber").asText())
        .containsExactly("1", "", "3");
  }

  @Test
  void allTheHintsWinTheGame() {
    String moves =
        cli.run("hint takuzu --all --time 600 --json --seed 3").objects().stream()
            .map(hint -> hint.get("move").asText())
            .collect(Collectors.joining(" "));

    JsonNode end = cli.run("show takuzu --json --seed 3", "--moves", moves).object();

    assertThat(end.get("winner")).isEqualTo(json("0"));
    assertThat(end.get("toMove")).isEqualTo(json("null"));
    assertThat(cli.run("hint takuzu --all --time 600 --seed 3").out()).contains("Won.");
  }

  @Test
  void aFinishedGameHasAHintWithoutAMove() {
    JsonNode hint = cli.run("hint takuzu --all --json --position " + SOLVED).object();

    assertThat(hint.get("move")).isEqualTo(json("null"));
    assertThat(hint.get("text").asText()).isEqualTo("The game is over.");
  }

  @Test
  void anUnsolvableGameIsNoError() {
    JsonNode answer = cli.run("solve takuzu --json --position 111./..../..../....").object();

    assertThat(answer.get("solutions")).isEqualTo(json("0"));
    assertThat(answer.get("outcome").asText()).isEqualTo("loss");
    assertThat(answer.get("proven")).isEqualTo(json("true"));
    assertThat(answer.get("score")).isEqualTo(json("null"));
  }

  @Test
  void analyseValuesEveryMoveBestFirst() {
    List<JsonNode> values =
        cli.run("analyse chomp -o width=2 -o height=1 --time 600 --json").objects();
    assertThat(values)
        .extracting(
            value ->
                value.get("move").asText() + " " + value.get("value") + " " + value.get("exact"))
        .containsExactly("b1 1 true", "a1 -1 true");
  }

  @Test
  void analyseListsEveryMoveEvenIfTheTimeIsTooShortForAny() {
    assertThat(cli.run("analyse othello -o width=100 -o height=100 --time 0.001 --json").objects())
        .hasSize(4);
  }

  @Test
  void eachMoveGetsAnObjectWithItsVerdict() {
    List<JsonNode> moves = cli.run(SMALL_BAR + " --json --moves", "b1 a2 a1").objects();
    assertThat(moves).extracting(move -> move.get("number").asInt()).containsExactly(1, 2, 3);
    assertThat(moves).extracting(move -> move.get("seat").asInt()).containsExactly(0, 1, 0);
    assertThat(moves.get(0).get("move").asText()).isEqualTo("b1");
    assertThat(moves.get(0).get("verdict").asText()).isEqualTo("blunder");
    assertThat(moves.get(0).get("better").asText()).isEqualTo("c2");
    assertThat(moves.get(0).get("text").asText()).isNotBlank();
    assertThat(moves.get(1).get("verdict").asText()).isEqualTo("best");
    assertThat(moves.get(1).get("better").isNull()).isTrue();
  }

  @Test
  void aSharedBoardIsHintedSolvedAndReviewedFromTheCellThatItWasDealtFor() {

    String code =
        cli.run("show minesweeper --seed 5 --moves a9 --json").object().get("code").asText();
    assertThat(
            cli.run("hint minesweeper --time 600 --json --code", code)
                .object()
                .get("move")
                .asText())
        .isEqualTo("a9");
    JsonNode solved = cli.run("solve minesweeper --json --code", code).object();
    assertThat(solved.get("outcome").asText()).isEqualTo("win");
    assertThat(solved.get("line").get(0).asText()).isEqualTo("a9");
    assertThat(
            cli.run("review minesweeper --json --moves a9 --code", code)
                .object()
                .get("verdict")
                .asText())
        .isEqualTo("best");
  }

  @Test
  void theTextNamesTheBetterMoveOrSaysThatNothingWasPlayed() {
    assertThat(cli.run(SMALL_BAR + " --moves b1").out())
        .containsPattern("1\\. .*b1 +blunder .* Better: c2");
    assertThat(cli.run(SMALL_BAR).out()).contains("No move has been played.");
  }
}
