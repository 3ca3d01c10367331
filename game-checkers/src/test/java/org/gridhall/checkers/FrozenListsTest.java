package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.gridhall.core.Deal;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.core.TextResource;
import org.gridhall.core.Transcript;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The daily problems and the balanced openings. */
class FrozenListsTest {
  private static final int DAYS = 3700;

  private final Checkers game = new Checkers();
  private final Rules<Position> rules = game.rules();

  @Test
  void eachDayOfTenYearsHasItsOwnProblemForGood() {
    List<String> texts = LongStream.range(0, DAYS).mapToObj(this::problem).toList();
    assertThat(checksum(texts)).isEqualTo(0x9C994D94L);
    List<Position> problems = texts.stream().map(this::read).toList();
    assertThat(problems).allMatch(problem -> rules.moves(problem).size() >= 4);
    assertThat(problems.stream().distinct().count()).isEqualTo(DAYS);
  }

  @Test
  void everyOtherDayWrapsRound() {
    assertThat(problem(DAYS)).isEqualTo(problem(0));
    assertThat(problem(-10L * DAYS - 1)).isEqualTo(problem(DAYS - 1));
    assertThat(game.dailyProblem(Long.MIN_VALUE)).isPresent();
  }

  @Test
  @Tag("long")
  void eachProblemOfAYearIsWonInThreeToFiveMoves() {
    for (int day = 0; day < 366; day++) {
      Position problem = read(problem(day));
      assertThat(
              IntStream.rangeClosed(2, 5)
                  .filter(moves -> wins(problem, moves))
                  .findFirst()
                  .orElse(0))
          .as(problem(day))
          .isBetween(3, 5);
    }
  }

  @Test
  void theOpeningsAreThreeLegalMovesEachAndAllDiffer() {
    List<String> lines = TextResource.read(Checkers.class, "openings.txt").lines().toList();
    assertThat(checksum(lines)).isEqualTo(0x24C76FEEL);
    assertThat(lines).allMatch(line -> line.split(" ", -1).length == 3);
    assertThat(lines)
        .map(line -> dealt(game, "", 0).play(line).state())
        .hasSize(117)
        .doesNotHaveDuplicates();
  }

  @Test
  void aBalancedDealTellsItsMovesAndSoDoesItsExport() {
    for (int seed = 0; seed < 50; seed++) {
      Deal deal = Deal.of(game.options(), Options.parse("opening=balanced"), seed);
      Position start = rules.start(deal);
      String moves = deal.note().replaceAll(".* opening |\\.$", "");
      assertThat(dealt(game, "", 0).play(moves).state()).isEqualTo(start);

      String pdn = new PdnFormat().write(Transcript.from(Fen.write(start)));
      String fen = new PdnFormat().read(pdn).get(0).position().orElseThrow();
      Deal reading = Deal.of(game.options(), Map.of(), 0);
      assertThat(new CheckersNotation().read(fen, reading)).isEqualTo(start);
      assertThat(reading.choices()).isEqualTo(deal.choices());
      assertThat(reading.note()).isEqualTo(deal.note());
    }
  }

  /** Tells through the rules alone whether the mover can end the game within so many moves. */
  private boolean wins(Position position, int moves) {
    return moves > 0
        && rules.moves(position).stream()
            .map(move -> rules.play(position, move))
            .sorted(Comparator.comparingInt(next -> next.moves().size()))
            .anyMatch(
                next ->
                    next.moves().stream()
                        .allMatch(reply -> wins(rules.play(next, reply), moves - 1)));
  }

  private String problem(long daysOn) {
    return game.dailyProblem(LocalDate.of(2026, 12, 1).toEpochDay() + daysOn).orElseThrow();
  }

  private Position read(String text) {
    return given(game, text).state();
  }

  private static long checksum(List<String> lines) {
    CRC32 sum = new CRC32();
    sum.update(String.join("\n", lines).getBytes(StandardCharsets.US_ASCII));
    return sum.getValue();
  }
}
