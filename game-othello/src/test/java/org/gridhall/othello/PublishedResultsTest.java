package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.testkit.ExternalData;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the rules to other people's counts, games and problems. */
class PublishedResultsTest {
  private static final int SQUARES = 64;

  private final Othello game = new Othello();
  private final Rules<Position> rules = game.rules();
  private final Scenario<Position> opening = Scenario.dealt(game, "", 0);

  @Test
  void thereAre8200LinesOfSixPlies() {
    assertThat(perft(opening.state(), 6)).isEqualTo(8200);
  }

  @Test
  @Tag("long")
  void perftGivesThePublishedCountsToDepthNine() throws IOException {
    for (String[] row : table("perft.tsv").subList(0, 9)) {
      assertThat(perft(opening.state(), Integer.parseInt(row[0])))
          .isEqualTo(Long.parseLong(row[1]));
    }
  }

  @Test
  void tournamentGamesReplayToTheirRecordedScores() throws IOException {
    List<String[]> games = table("wthor-2024.tsv");
    assertThat(games).isNotEmpty();
    for (String[] row : games) {
      Status end = opening.play(row[0].replaceAll("..", "$0 ").strip()).status();
      int black = end.scores().get(0);
      int white = end.scores().get(1);
      assertThat(end.isOver()).as(row[0]).isTrue();
      assertThat(black + "-" + white).as(row[0]).isEqualTo(row[2]);
      // Tournaments give the empty squares to the winner, and share them in a draw.
      int awarded = black > white ? SQUARES - white : black == white ? SQUARES / 2 : black;
      assertThat(awarded + "-" + (SQUARES - awarded)).as(row[0]).isEqualTo(row[1]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf"})
  void endgameProblemsHaveTheListedMoves(String file) throws IOException {
    List<String> problems = lines(file);
    assertThat(problems).isNotEmpty();
    for (String problem : problems) {
      String rows = problem.substring(0, SQUARES).replaceAll(".{8}(?!$)", "$0/");
      List<String> listed =
          Pattern.compile("[a-h][1-8](?=:)")
              .matcher(problem.toLowerCase(Locale.ROOT))
              .results()
              .map(MatchResult::group)
              .toList();
      assertThat(Scenario.given(game, rows + problem.substring(SQUARES, SQUARES + 2)).moves())
          .containsExactlyInAnyOrderElementsOf(listed);
    }
  }

  private long perft(Position position, int depth) {
    List<Move> moves = rules.moves(position);
    if (depth == 1 || moves.isEmpty()) {
      return Math.max(1, moves.size());
    }
    return moves.stream().mapToLong(move -> perft(rules.play(position, move), depth - 1)).sum();
  }

  private static List<String[]> table(String file) throws IOException {
    return lines(file).stream().skip(1).map(line -> line.split("\t", -1)).toList();
  }

  private static List<String> lines(String file) throws IOException {
    return Files.readAllLines(ExternalData.find("GRIDHALL_REFERENCE", "othello/" + file)).stream()
        .filter(line -> !line.isBlank())
        .toList();
  }
}
