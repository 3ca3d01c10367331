package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.core.TextResource;
import org.gridhall.core.Transcript;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The daily problems and the balanced openings. */
class FrozenListsTest {

  private final Othello game = new Othello();
  private final Rules<Position> rules = game.rules();

  @Test
  void noDaysProblemEverChanges() {
    // More days than there are problems, on both sides of day 0.
    assertThat(LongStream.range(-2000, 2000).mapToObj(game::dailyProblem).toList().hashCode())
        .isEqualTo(-431171834);
  }

  @Test
  @Tag("long")
  void justOneMoveWinsEachProblemOfAYear() {
    for (int day = 0; day < 366; day++) {
      Position problem = given(game, game.dailyProblem(day).orElseThrow()).state();
      assertThat(rules.moves(problem))
          .as("%s", problem)
          .filteredOn(move -> PlainPlay.margin(rules.play(problem, move), -1, 0) < 0)
          .hasSize(1);
    }
  }

  @Test
  void theOpeningsNeverChange() {
    assertThat(TextResource.read(Othello.class, "openings.txt").lines().toList().hashCode())
        .isEqualTo(370948413);
  }

  @Test
  void aBalancedDealTellsItsMovesAndSoDoesItsPosition() {
    Deal deal = Deal.of(game.options(), Options.parse("opening=balanced"), 7);
    Position start = rules.start(deal);
    String moves = deal.note().replaceAll(".* opening |\\.$", "");
    assertThat(dealt(game, "", 0).play(moves).state()).isEqualTo(start);

    Deal reading = Deal.of(game.options(), Map.of(), 0);
    new OthelloNotation().read(new OthelloNotation().write(start), reading);
    assertThat(reading.choices()).isEqualTo(deal.choices());
    assertThat(reading.note()).isEqualTo(deal.note());
  }

  @Test
  void aBalancedGameComesBackFromEachFormat() {
    Scenario<Position> start = dealt(game, "opening=balanced", 7);
    String move = start.moves().get(0);
    for (FileFormat format : List.of(new TranscriptFormat(), new PgnFormat(), new GgfFormat())) {
      Transcript back =
          format
              .read(format.write(Transcript.from(start.position()).withMoves(List.of(move))))
              .get(0);
      given(game, back.position().orElseThrow())
          .play(String.join(" ", back.moves()))
          .expect(start.play(move).position());
    }
  }

  @Test
  void anotherSizeIsRefusedABalancedOpeningAndOfferedTheUsualOne() {
    assertThatThrownBy(() -> dealt(game, "width=6 opening=balanced", 1))
        .isInstanceOfSatisfying(
            BadInputException.class,
            refusal -> assertThat(refusal.alternative()).isEqualTo(Map.of("opening", "usual")))
        .hasMessageContaining("only for 8 × 8");
  }
}
