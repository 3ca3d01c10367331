package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;
import org.gridhall.testkit.Scenario;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the game to Aart Bik's counts of lines (perft), games from the French federation's WTHOR
 * database, Joel Feinstein's perfect game on 6 by 6, and the endgame problems of <em>FForum</em>.
 */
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
    List<Transcript> read = open("wthor-2024.tsv");
    assertThat(read).hasSize(200);
    for (int i = 0; i < read.size(); i++) {
      String[] row = games.get(i);
      Status end = replay(read.get(i)).status();
      assertThat(read.get(i).players()).containsExactly(row[5], row[6]);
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
    List<Transcript> read = open(file);
    assertThat(read).hasSameSizeAs(problems);
    for (int i = 0; i < read.size(); i++) {
      String problem = problems.get(i);
      List<String> listed =
          Pattern.compile("[a-h][1-8](?=:)")
              .matcher(problem.toLowerCase(Locale.ROOT))
              .results()
              .map(MatchResult::group)
              .toList();
      assertThat(replay(read.get(i)).moves()).containsExactlyInAnyOrderElementsOf(listed);
    }
  }

  @Test
  @Tag("long")
  void anAnalysisGivesThePublishedValueOfEveryMoveOfTheFirst19Problems() throws IOException {
    List<String> problems = lines("fforum-1-19.obf");
    List<Transcript> read = open("fforum-1-19.obf");
    for (int i = 0; i < read.size(); i++) {
      assertThat(Analyses.last(game.advisor(), replay(read.get(i)).state(), Budgets.ample()))
          .allMatch(MoveValue::isExact)
          .map(value -> String.format(Locale.ROOT, "%s:%+.0f", value.move(), value.value()))
          .containsExactlyInAnyOrder(
              problems.get(i).toLowerCase(Locale.ROOT).split("; ?", 2)[1].split("; ?", 0));
    }
  }

  /** The published lines begin with c4, and ours with f5. */
  @Test
  void openingsHaveTheirPublishedNames() throws IOException {
    int named = 0;
    for (String line : lines("named-openings.txt").stream().skip(1).toList()) {
      String[] movesAndNames = line.split(" +", 2);
      String moves = movesAndNames[0].toLowerCase(Locale.ROOT).replaceAll("..(?!$)", "$0 ");
      Optional<String> name = new OthelloNotation().openingName(opening.play(moves).state());
      name.ifPresent(ours -> assertThat(movesAndNames[1]).as(moves).contains(ours));
      named += name.isPresent() ? 1 : 0;
    }
    assertThat(named).isEqualTo(36);
  }

  @Test
  void thePerfectGameOnSixBySixEndsSixteenToTwenty() throws IOException {
    assertThat(replay(open("perfect-6x6.tsv").get(0)).status().scores()).containsExactly(16, 20);
  }

  private Scenario<Position> replay(Transcript read) {
    Scenario<Position> start = Scenario.given(game, read.position().orElseThrow());
    return read.moves().isEmpty() ? start : start.play(String.join(" ", read.moves()));
  }

  private static List<Transcript> open(String file) throws IOException {
    if (file.endsWith(".tsv")) {
      String[] headings = lines(file).get(0).split("\t", -1);
      return table(file).stream()
          .map(
              row ->
                  IntStream.range(0, row.length)
                      .boxed()
                      .collect(Collectors.toMap(at -> headings[at], at -> row[at])))
          .map(new TranscriptFormat()::readRow)
          .toList();
    }
    String text = String.join("\n", lines(file));
    List<FileFormat> fitting =
        new OthelloNotation().formats().stream().filter(format -> format.recognises(text)).toList();
    assertThat(fitting).hasSize(1);
    return fitting.get(0).read(text);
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
    return Files.readAllLines(ReferenceData.find("othello/" + file)).stream()
        .filter(line -> !line.isBlank())
        .toList();
  }
}
