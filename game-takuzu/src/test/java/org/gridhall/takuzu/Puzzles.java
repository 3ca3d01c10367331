package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.takuzu.solver.Logic;
import org.gridhall.testkit.internal.ReferenceData;

/** Short ways to deal, read and advise. */
final class Puzzles {
  static final Takuzu GAME = new Takuzu();
  static final Rules<Puzzle> RULES = GAME.rules();

  private Puzzles() {}

  static Deal request(String options, long seed) {
    return Deal.of(GAME.options(), Options.parse(options), seed);
  }

  static Puzzle deal(int size, Logic logic, long seed) {
    return RULES.start(request("size=" + size + " logic=" + logic, seed));
  }

  /** Reads a position, and plays moves from there. */
  static Puzzle read(String rows, String... moves) {
    Puzzle board = new TakuzuNotation().read(rows, request("", 0));
    for (String move : moves) {
      board = play(board, Move.parse(move));
    }
    return board;
  }

  static Puzzle play(Puzzle board, Move move) {
    assertThat(RULES.movesFrom(board, move.cell())).contains(move);
    return RULES.play(board, move);
  }

  static String blank(int size) {
    return String.join("/", Collections.nCopies(size, ".".repeat(size)));
  }

  static Budget ample() {
    return Budget.of(Duration.ofMinutes(10));
  }

  static Hint hint(Puzzle board) {
    return GAME.advisor().hint(board, ample()).orElseThrow();
  }

  static Solution solve(Puzzle board) {
    return GAME.advisor().solve(board, ample()).orElseThrow();
  }

  static Puzzle solved(Puzzle puzzle) {
    Puzzle board = puzzle;
    for (Move move : solve(puzzle).line()) {
      board = play(board, move);
    }
    return board;
  }

  /** Plays hints until the game is won, and returns them. */
  static List<Hint> hintsToTheEnd(Puzzle start) {
    Advisor<Puzzle> advisor = GAME.advisor();
    List<Hint> hints = new ArrayList<>();
    Puzzle board = start;
    while (!board.isSolved()) {
      Hint hint = advisor.hint(board, ample()).orElseThrow();
      hints.add(hint);
      assertThat(hints).hasSizeLessThanOrEqualTo(2 * start.width() * start.width());
      board = play(board, hint.move().orElseThrow());
    }
    return hints;
  }

  /** Returns the fields of each row of a published table, without its heading. */
  static List<String[]> referenceTable(String name) throws IOException {
    return Files.readAllLines(ReferenceData.find("takuzu/" + name)).stream()
        .skip(1)
        .map(row -> row.split("\t", -1))
        .toList();
  }
}
