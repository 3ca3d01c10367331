package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.othello.search.Discs;
import org.gridhall.othello.search.Grid;
import org.gridhall.othello.search.OpeningBook;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OthelloAdvisorTest {
  private final Othello game = new Othello();
  private final Rules<Position> rules = game.rules();
  private final Advisor<Position> advisor = game.advisor();
  private final Budget ample = Budgets.ample();

  @ParameterizedTest
  @CsvSource({"4,4,-10", "4,6,16"})
  void smallBoardsAreSolvedFromTheStart(int width, int height, int margin) {
    assertThat(solveAndReplay(Position.start(width, height), ample)).isEqualTo(margin);
  }

  @ParameterizedTest
  @CsvSource({"8,45", "6,19"})
  void twoThreadsFindTheMarginThatOneFinds(int side, int plies) {
    Position position = afterRandomPlay(side, plies);
    int shared = solveAndReplay(position, ample.withThreads(2));
    advisor.close();
    assertThat(solveAndReplay(position, ample)).isEqualTo(shared);
  }

  @Test
  void aSolutionMayBeginWithAPassAndEmptyCellsGoToTheWinner() {
    Position position = given("XO--/----/----/XO-- O");
    assertThat(solveAndReplay(position, ample)).isEqualTo(-16);
    assertThat(advisor.choose(position, ample)).contains(Move.PASS);
    assertThat(advisor.hint(position, ample).flatMap(Hint::move)).contains(Move.PASS);
  }

  @Test
  void aFinishedGameIsSolvedWithNoMoves() {
    assertThat(solveAndReplay(given("XX--/----/----/---O X"), ample)).isEqualTo(14);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8, 100})
  void aCancelledSearchGivesALegalMoveAndClaimsNothing(int side) {
    Position position = afterRandomPlay(side, 6);
    AtomicInteger looks = new AtomicInteger();
    Budget cancelled = ample.cancelledBy(() -> looks.incrementAndGet() > 200);
    Solution solution = advisor.solve(position, cancelled).orElseThrow();
    assertThat(solution.isProven()).isFalse();
    assertThat(solution.outcome()).isEmpty();
    assertThat(solution.line()).isNotEmpty().isSubsetOf(rules.moves(position));
    assertThat(advisor.hint(position, cancelled).orElseThrow().isCertain()).isFalse();
    for (Level level : Level.values()) {
      assertThat(advisor.choose(position, cancelled.withLevel(level)).orElseThrow())
          .isIn(rules.moves(position));
    }
    assertThat(looks).hasValueLessThan(250);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8})
  void aSeedRepeatsItsGameAndAnotherSeedDoesNot(int side) {
    List<Move> first = play(side, Level.MEDIUM, Level.EASY, 1);
    assertThat(play(side, Level.MEDIUM, Level.EASY, 1)).isEqualTo(first);
    assertThat(play(side, Level.MEDIUM, Level.EASY, 2)).isNotEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8})
  void hardBeatsEasy(int side) {
    Position end =
        PlainPlay.replay(Position.start(side, side), play(side, Level.HARD, Level.EASY, 1));
    assertThat(end.count(Disc.BLACK)).isGreaterThan(end.count(Disc.WHITE));
  }

  @Test
  void theBookVariesTheOpeningAndStaysOutOfTheLosingParallelOne() {
    Set<Discs> reached = new HashSet<>();
    for (int seed = 0; seed < 30; seed++) {
      Position position = Position.START;
      for (int ply = 0; ply < 8; ply++) {
        assertThat(OpeningBook.squares(position.grid())).isNotEmpty();
        position =
            rules.play(position, advisor.choose(position, ample.withSeed(seed)).orElseThrow());
        assertThat(OpeningNames.of(position).orElse("")).isNotEqualTo("Parallel");
      }
      reached.add(position.grid().discs().canonical());
    }
    assertThat(reached).hasSizeGreaterThan(4);
  }

  @Test
  void everyMoveOfTheBookCanBeFound() throws IOException {
    Set<Long> found = new HashSet<>();
    Set<Discs> level = Set.of(Discs.START);
    while (!level.isEmpty()) {
      Set<Discs> next = new HashSet<>();
      for (Discs discs : level) {
        int[] squares = new int[Long.SIZE];
        Arrays.setAll(squares, at -> (int) ((discs.own() >>> at & 1) - (discs.other() >>> at & 1)));
        for (int square : OpeningBook.squares(new Grid(8, squares))) {
          found.add(OpeningBook.key(discs, square));
          discs.squares().forEach(any -> next.add(discs.after(any).canonical()));
        }
      }
      level = next;
    }
    try (InputStream book = OpeningBook.class.getResourceAsStream(OpeningBook.FILE)) {
      assertThat(found).hasSize(Objects.requireNonNull(book).readAllBytes().length / Long.BYTES);
    }
  }

  @ParameterizedTest
  @CsvSource({"f5 d6 c3 d3 c4,Tiger", "e6 f4 c3 c4 d3,Tiger", "d3 c3 c4 e3 f6,Buffalo", "f5,"})
  void anOpeningHasItsNameInEverySymmetry(String moves, String name) {
    Position position = Scenario.dealt(game, "", 0).play(moves).state();
    assertThat(new OthelloNotation().openingName(position)).isEqualTo(Optional.ofNullable(name));
  }

  /** Returns the proven margin, having checked that the line ends the game by just that much. */
  private int solveAndReplay(Position start, Budget budget) {
    Solution solution = advisor.solve(start, budget).orElseThrow();
    Position end = PlainPlay.replay(start, solution.line());
    int lead = end.count(start.mover()) - end.count(start.mover().flipped());
    assertThat(solution.isProven()).isTrue();
    assertThat(rules.status(end).isOver()).isTrue();
    assertThat(solution.score()).hasValue(lead + Integer.signum(lead) * end.count(Disc.NONE));
    assertThat(solution.outcome().orElseThrow().ordinal()).isEqualTo(1 - Integer.signum(lead));
    return solution.score().orElseThrow();
  }

  private List<Move> play(int side, Level black, Level white, long seed) {
    List<Move> line = new ArrayList<>();
    Position position = Position.start(side, side);
    while (!rules.status(position).isOver()) {
      Level level = position.mover() == Disc.BLACK ? black : white;
      Move move = advisor.choose(position, ample.withLevel(level).withSeed(seed)).orElseThrow();
      line.add(move);
      position = rules.play(position, move);
    }
    return line;
  }

  private Position afterRandomPlay(int side, int plies) {
    Dice dice = Dice.seeded(1);
    Position position = Position.start(side, side);
    for (int ply = 0; ply < plies; ply++) {
      position = rules.play(position, dice.pick(rules.moves(position)));
    }
    return position;
  }

  private Position given(String text) {
    return Scenario.given(game, text).state();
  }
}
