package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.GAME;
import static org.gridhall.checkers.Diagrams.opening;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Transcript;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the rules and the notation to Aart Bik's counts of lines (perft), and to PDN files from the
 * standard's tests and from other programs.
 */
class PublishedResultsTest {

  private final Rules<Position> rules = GAME.rules();

  @Test
  void thereAre36768LinesOfSixPlies() {
    assertThat(perft(opening().state(), 6)).isEqualTo(36_768);
  }

  @Test
  @Tag("long")
  void perftGivesThePublishedCountsToDepthNine() throws IOException {
    for (String line : read("perft.tsv").lines().toList().subList(1, 10)) {
      String[] row = line.split("\t", -1);
      assertThat(perft(opening().state(), Integer.parseInt(row[0])))
          .isEqualTo(Long.parseLong(row[1]));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "oca-sample, 43, 2280, '', ''",
    "inferno, 68, 3306, '', ''",
    "principles-of-strategy, 16, 594, '', ''",
    "tricks-traps-and-shots, 91, , 57 90, More than one route",
    "borderclassics, 183, , '', ''",
    "gem, 162, 0, '', ''",
    "beginner, 58, 0, 10, uncrowned",
    "lpc, 100, 0, 36 63 65 73, uncrowned",
    "goulds, 262, 0, 93, uncrowned",
    "bridges, 267, 0, 14, W::.",
    "double-corner-dyke, 1, 48, '', ''",
    "raven-german-open-2004, 1, 44, '', ''",
    "tinsley-excerpt, 43, , 41, 32-28",
    "nemesis-british-2002, 16, 804, '', ''",
    "setup-example, 1, 4, '', ''"
  })
  void filesReplayExceptTheirFaultyGames(
      String file, int count, Integer plies, String faulty, String cause) throws IOException {
    String text = read(file + ".pdn").replace("\r\n", "\n");
    List<Transcript> games = new CheckersNotation().formats().get(0).read(text);
    assertThat(games).hasSize(count).allMatch(game -> game.refusal().isEmpty());
    List<String> refused = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      try {
        replay(games.get(i));
      } catch (BadInputException refusal) {
        assertThat(refusal).hasMessageContaining(cause);
        refused.add(String.valueOf(i + 1));
      }
    }
    assertThat(String.join(" ", refused)).isEqualTo(faulty);
    if (plies != null) {
      assertThat(games.stream().mapToInt(game -> game.moves().size()).sum()).isEqualTo(plies);
    }
  }

  private void replay(Transcript game) {
    Position position = game.position().map(Fen::read).orElse(CheckersRules.START);
    for (String text : game.moves()) {
      Move move = new CheckersNotation().readMove(position, text);
      if (!rules.moves(position).contains(move)) {
        throw new BadInputException(text + " is illegal.");
      }
      position = rules.play(position, move);
    }
  }

  private long perft(Position position, int depth) {
    List<Move> moves = rules.moves(position);
    return depth == 1
        ? moves.size()
        : moves.stream().mapToLong(move -> perft(rules.play(position, move), depth - 1)).sum();
  }

  private static String read(String file) throws IOException {
    Path path = ReferenceData.find("checkers/" + file);
    return Files.readString(path, StandardCharsets.ISO_8859_1);
  }
}
