package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.core.TextResource;
import org.gridhall.core.Transcript;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The daily problems and the balanced openings. */
class FrozenListsTest {
  private static final int DAYS = 3700;

  private final Othello game = new Othello();
  private final Rules<Position> rules = game.rules();

  @Test
  void eachDayOfTenYearsHasItsOwnProblemForGood() {
    List<String> texts = LongStream.range(0, DAYS).mapToObj(this::problem).toList();
    assertThat(checksum(texts)).isEqualTo(0x985EA0B2L);
    List<Position> problems = texts.stream().map(this::read).toList();
    assertThat(problems).allMatch(problem -> rules.moves(problem).size() >= 4);
    assertThat(
            problems.stream().map(problem -> problem.grid().discs().canonical()).distinct().count())
        .isEqualTo(DAYS);
  }

  @Test
  void everyOtherDayWrapsRound() {
    assertThat(problem(DAYS)).isEqualTo(problem(0));
    assertThat(problem(-10L * DAYS - 1)).isEqualTo(problem(DAYS - 1));
    assertThat(game.dailyProblem(Long.MIN_VALUE)).isPresent();
  }

  @Test
  @Tag("long")
  void justOneMoveWinsEachProblemOfAYear() {
    for (int day = 0; day < 366; day++) {
      Position problem = read(problem(day));
      assertThat(rules.moves(problem))
          .as(problem(day))
          .filteredOn(move -> !reaches(rules.play(problem, move), 0))
          .hasSize(1);
    }
  }

  @Test
  void theOpeningsAreEightLegalMovesEachAndDifferInEverySymmetry() {
    List<String> lines = TextResource.read(Othello.class, "openings.txt").lines().toList();
    assertThat(checksum(lines)).isEqualTo(0x36385612L);
    Scenario<Position> start = dealt(game, "", 0);
    List<Position> reached = lines.stream().map(line -> start.play(line).state()).toList();
    assertThat(reached).map(BalancedOpenings::movesTo).map(Optional::orElseThrow).isEqualTo(lines);
    assertThat(reached).allMatch(position -> position.count(Disc.NONE) == 52 && position.canMove());
    assertThat(
            reached.stream()
                .map(position -> position.grid().discs().canonical())
                .distinct()
                .count())
        .isEqualTo(1500);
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

  /** Tells through the rules alone whether the mover can secure a margin. */
  private boolean reaches(Position position, int margin) {
    List<Move> moves = rules.moves(position);
    return moves.isEmpty()
        ? position.margin() >= margin
        : moves.stream().anyMatch(move -> !reaches(rules.play(position, move), 1 - margin));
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
