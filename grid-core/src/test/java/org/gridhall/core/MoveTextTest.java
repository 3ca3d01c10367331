package org.gridhall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
  @ParameterizedTest
  @CsvSource({"0,0,a1", "25,9,z10", "26,0,aa1", "51,0,az1", "52,0,ba1", "99,99,cv100"})
  void cellsAreNamedFromTheTopLeft(int column, int row, String name) {
    assertThat(new Cell(column, row)).hasToString(name).isEqualTo(Cell.parse(name));
  }

  @Test
  void everyCellOfTheLargestBoardHasItsOwnNameAndHashCode() {
    List<Cell> cells = Board.<Tile>filled(100, 100, () -> '.').cells();
    assertThat(cells).isSorted().allMatch(cell -> Cell.parse(cell.toString()).equals(cell));
    assertThat(cells.stream().map(Cell::hashCode).distinct().count()).isEqualTo(10_000);
  }

  @Test
  void randomMovesAreReadAsTheyAreWritten() {
    Dice dice = Dice.seeded(3);
    for (int i = 0; i < 500; i++) {
      String verb = dice.pick(List.of("", "flag", "7", "x"));
      List<Cell> cells =
          Stream.generate(() -> new Cell(dice.nextInt(100), dice.nextInt(100)))
              .limit(dice.nextInt(4) + (verb.isEmpty() ? 1L : 0L))
              .toList();
      Move move = Move.of(verb, cells);
      assertThat(Move.parse(" " + move.toString().toUpperCase(Locale.ROOT))).isEqualTo(move);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "a1-", ":a1", "flag:", "flag:a0", "a:b:c1", "a1 b2", "é1"})
  void otherTextIsRefused(String text) {
    assertThatThrownBy(() -> Move.parse(text)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aVerbAloneMayNotLookLikeACell() {
    assertThatThrownBy(() -> Move.of("d3")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aQuoteIsShortAndOnOneLine() {
    assertThat(BadInputException.quote("a\nb" + "c".repeat(99))).startsWith("'a?b").hasSize(45);
  }
}
