package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Budgets.looks;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridhall.checkers.opponent.OpeningBook;
import org.gridhall.checkers.opponent.Pieces;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
  @Test
  void bestVariesItsFirstMoveWithoutSearching() {
    CheckersAdvisor advisor = new CheckersAdvisor();
    Position start = Diagrams.opening().state();

    assertThat(
            IntStream.range(0, 12)
                .mapToObj(seed -> advisor.choose(start, looks(0).withSeed(seed)))
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @Test
  void theBookAnswersItsFirstMovesAndHasOnlyLegalMoves() {
    Set<Pieces> seen = new HashSet<>();
    for (long first : OpeningBook.moves(Pieces.START)) {
      assertThat(OpeningBook.moves(Pieces.START.after(first))).isNotEmpty();
      follow(Pieces.START.after(first), seen);
    }
    assertThat(seen).hasSizeGreaterThan(100);
  }

  private static void follow(Pieces pieces, Set<Pieces> seen) {
    List<Long> book = OpeningBook.moves(pieces);
    if (!book.isEmpty() && seen.add(pieces)) {
      assertThat(pieces.moves()).containsAll(book);
      pieces.moves().forEach(ply -> follow(pieces.after(ply), seen));
    }
  }
}
