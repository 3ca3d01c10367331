package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.GAME;
import static org.gridhall.checkers.Diagrams.given;
import static org.gridhall.checkers.Diagrams.opening;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.testkit.ExternalData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the rules and the notation to other people's counts, games and problems. */
class PublishedResultsTest {
  private static final Pattern FEN_TAG = Pattern.compile("\\[FEN \"(.*?)\"");
  private static final Pattern MOVE = Pattern.compile("[0-9]+([-x][0-9]+)+");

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
    "borderclassics.pdn, 0",
    "gem.pdn, 0",
    "beginner.pdn, 1",
    "lpc.pdn, 4",
    "goulds.pdn, 1",
    "bridges.pdn, 1"
  })
  void setUpsAreReadExceptTheFaultyOnes(String file, int faulty) throws IOException {
    List<String> setUps = FEN_TAG.matcher(read(file)).results().map(tag -> tag.group(1)).toList();
    assertThat(setUps).hasSizeGreaterThan(50).filteredOn(fen -> isRefused(fen)).hasSize(faulty);
  }

  @ParameterizedTest
  @CsvSource({"oca-sample.pdn, 2280", "inferno.pdn, 3306"})
  void recordedGamesReplay(String file, int plies) throws IOException {
    int played = 0;
    for (String game : read(file).split("\\[Event ", -1)) {
      String body = game.substring(game.lastIndexOf(']') + 1).replaceAll("\\{[^}]*}", " ");
      List<String> moves =
          MOVE.matcher(body.replaceAll("1/2-1/2|\\b(1-0|0-1)\\b", " "))
              .results()
              .map(MatchResult::group)
              .toList();
      opening().play(String.join(" ", moves));
      played += moves.size();
    }
    assertThat(played).isEqualTo(plies);
  }

  private static boolean isRefused(String fen) {
    try {
      given(fen);
      return false;
    } catch (BadInputException refusal) {
      return true;
    }
  }

  private long perft(Position position, int depth) {
    List<Move> moves = rules.moves(position);
    return depth == 1
        ? moves.size()
        : moves.stream().mapToLong(move -> perft(rules.play(position, move), depth - 1)).sum();
  }

  private static String read(String file) throws IOException {
    Path path = ExternalData.find("GRIDHALL_REFERENCE", "checkers/" + file);
    return Files.readString(path, StandardCharsets.ISO_8859_1);
  }
}
