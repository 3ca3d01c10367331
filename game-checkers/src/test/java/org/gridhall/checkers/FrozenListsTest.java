package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.PlainSearch.wins;
import static org.gridhall.testkit.Scenario.dealt;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gridhall.core.Deal;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.core.TextResource;
import org.gridhall.core.Transcript;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The daily problems and the balanced openings. */
class FrozenListsTest {

  private final Checkers game = new Checkers();
  private final Rules<Position> rules = game.rules();

  @Test
  void noDaysProblemEverChanges() {
    // More days than there are problems, on both sides of day 0.
    assertThat(LongStream.range(-2000, 2000).mapToObj(game::dailyProblem).toList().hashCode())
        .isEqualTo(2063361223);
  }

  @Test
  @Tag("long")
  void eachProblemOfAYearIsWonInThreeToFiveMoves() {
    for (int day = 0; day < 366; day++) {
      Position problem = Fen.read(game.dailyProblem(day).orElseThrow());
      assertThat(
              IntStream.rangeClosed(2, 5)
                  .filter(moves -> wins(problem, moves))
                  .findFirst()
                  .orElse(0))
          .as(Fen.write(problem))
          .isBetween(3, 5);
    }
  }

  @Test
  void theOpeningsNeverChange() {
    assertThat(TextResource.read(Checkers.class, "openings.txt").lines().toList().hashCode())
        .isEqualTo(1258799754);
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
}
