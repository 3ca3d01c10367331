package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.takuzu.Puzzles.deal;
import static org.gridhall.takuzu.Puzzles.hint;
import static org.gridhall.takuzu.Puzzles.hintsToTheEnd;
import static org.gridhall.takuzu.Puzzles.read;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.takuzu.solver.Logic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hints are true: their words by {@link ReasonChecker}, their moves by {@link BruteForce}. */
class ReasonTest {
  @Test
  void hintsFinishTheUniqueReferencePuzzlesWithTrueReasons() throws IOException {
    checkReference(size -> size <= 10);
  }

  @Test
  @Tag("long")
  void hintsFinishTheLargeAndUnrulyPuzzlesWithTrueReasons() throws IOException {
    checkReference(size -> size > 10);
    Puzzles.referenceTable("unruly-ids.tsv").forEach(fields -> checkedHints(read(fields[2])));
  }

  @Test
  void theSuppositionsOfHardDealsAreTrue() {
    for (int seed = 0; seed < 6; seed++) {
      checkedHints(deal(8, Logic.HARD, seed));
    }
  }

  @Test
  @Tag("long")
  void theSuppositionsOfLargeDealsAreTrue() {
    for (int seed = 0; seed < 12; seed++) {
      checkedHints(deal(10 + 2 * (seed % 6), Logic.HARD, seed));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ..../.11./..../....   | blue:a2 | beside b2 and c2 | between b2 and c2
          ..../1..1/..../....   | blue:b2 | Row 2            | Row 3
          100110/....../....../1001../....../...... | red:f4  | of row 1 | of row 2
          110.../....../....../....../....../...... | blue:f1 | Row 1    | Column f
          """)
  void theCheckerRefusesAFalseReasonForARightMove(
      String position, String move, String truth, String lie) {
    Hint hint = hint(read(position));
    assertThat(hint.move()).contains(Move.parse(move));
    ReasonChecker.check(position, hint);
    Hint forged =
        Hint.of(Move.parse(move), hint.text().replace(truth, lie)).restingOn(hint.cells());
    assertThatThrownBy(() -> ReasonChecker.check(position, forged))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void noCertainHintIsWrongOnRandomPositions() {
    checkRandomPuzzles(30);
  }

  @Test
  @Tag("long")
  void noCertainHintIsWrongOnAThousandPositions() {
    checkRandomPuzzles(100);
  }

  private static void checkRandomPuzzles(int rounds) {
    BruteForce bruteForce = new BruteForce(6);
    Dice dice = Dice.seeded(1);
    Set<Integer> counts = new HashSet<>();
    for (int round = 0; round < rounds; round++) {
      Puzzle puzzle = randomPuzzle(round, dice);
      List<String> solutions = bruteForce.solutions(puzzle.board().text());
      counts.add(Math.min(2, solutions.size()));
      for (int play = 0; play < 10; play++) {
        checkAgainst(solutions, partlyPlayed(puzzle, solutions, dice));
      }
    }
    assertThat(counts).containsExactlyInAnyOrder(0, 1, 2);
  }

  private static void checkReference(IntPredicate sizes) throws IOException {
    List<String[]> unique =
        Puzzles.referenceTable("index.tsv").stream()
            .filter(fields -> fields[4].equals("1") && fields[7].indexOf('/') % 2 == 0)
            .filter(fields -> sizes.test(fields[7].indexOf('/')))
            .toList();
    assertThat(unique).hasSizeGreaterThan(20);
    for (String[] fields : unique) {
      boolean supposes =
          checkedHints(read(fields[7])).stream()
              .anyMatch(hint -> hint.text().startsWith("Suppose"));
      assertThat(supposes).as(fields[0]).isEqualTo(fields[6].equals("yes"));
    }
  }

  private static void checkAgainst(List<String> solutions, Puzzle board) {
    Hint hint = hint(board);
    String pattern = board.board().text();
    assertThat(hint.move().isEmpty()).as(pattern).isEqualTo(solutions.isEmpty());
    assertThat(hint.isCertain() || solutions.size() > 1).as(pattern).isTrue();
    if (hint.isCertain() && hint.move().isPresent()) {
      Move move = hint.move().get();
      int index = move.cell().row() * (board.width() + 1) + move.cell().column();
      char digit = Puzzles.play(board, move).at(move.cell()).symbol();
      assertThat(solutions)
          .as("%s in %s", hint, pattern)
          .filteredOn(solution -> solutions.size() == 1 || solution.matches(pattern))
          .isNotEmpty()
          .allMatch(solution -> solution.charAt(index) == digit);
    }
  }

  /** Returns a deal, of which one in two has a given hidden or turned over. */
  private static Puzzle randomPuzzle(int seed, Dice dice) {
    Puzzle dealt = deal(6, dice.pick(List.of(Logic.values())), seed);
    List<Square> changes = List.of(Square.EMPTY, Square.GIVEN_RED, Square.GIVEN_BLUE);
    return seed % 2 == 0
        ? dealt
        : dealt.with(dice.pick(dealt.cells(Square::isGiven)), dice.pick(changes));
  }

  /** Fills some cells from a solution, with a slip now and then, and leaves at least one empty. */
  private static Puzzle partlyPlayed(Puzzle puzzle, List<String> solutions, Dice dice) {
    List<Square> colours = List.of(Square.BLUE, Square.RED);
    String aim = solutions.isEmpty() ? "" : dice.pick(solutions);
    List<Cell> free = dice.shuffled(puzzle.emptyCells());
    Puzzle board = puzzle;
    for (Cell cell : free.subList(0, dice.nextInt(free.size()))) {
      int digit =
          aim.isEmpty() || dice.nextInt(15) == 0
              ? dice.nextInt(2)
              : aim.charAt(cell.row() * (puzzle.width() + 1) + cell.column()) - '0';
      board = board.with(cell, colours.get(digit));
    }
    return board;
  }

  private static List<Hint> checkedHints(Puzzle puzzle) {
    List<Hint> hints = hintsToTheEnd(puzzle);
    Puzzle board = puzzle;
    for (Hint hint : hints) {
      ReasonChecker.check(board.board().text(), hint);
      assertThat(hint.isCertain()).isTrue();
      board = Puzzles.RULES.play(board, hint.move().orElseThrow());
    }
    return hints;
  }
}
