package org.gridhall.chomp.opponent;

import java.util.Arrays;
import java.util.Optional;
import org.gridhall.core.Cell;

/** A family of shapes that are lost for the side to move at any size, and easy to explain. */
enum Trick {
  EQUAL_ARMS("two arms of equal length. Whatever goes from one arm, take as much from the other"),
  TWO_ROWS("two rows, the top one a tile longer. After every bite you can make it so again"),
  TWO_COLUMNS("two columns, the left one a tile longer. After every bite you can make it so again");

  private final String explanation;

  Trick(String explanation) {
    this.explanation = explanation;
  }

  /** Returns whether a shape belongs to any family. The lone poison belongs to all. */
  static boolean dooms(Staircase shape) {
    return Arrays.stream(values()).anyMatch(trick -> trick.largestIn(shape).equals(shape));
  }

  /** Returns words that follow "leaves". */
  String explanation() {
    return explanation;
  }

  /** Returns the bite that leaves one of this family, if there is one. */
  Optional<Cell> bite(Staircase shape) {
    return shape.biteLeaving(largestIn(shape));
  }

  /** No bite reaches a smaller member, or the largest, which is lost, would have that bite too. */
  private Staircase largestIn(Staircase shape) {
    return switch (this) {
      case EQUAL_ARMS -> {
        int[] rows = new int[Math.min(shape.width(), shape.height())];
        Arrays.setAll(rows, row -> row == 0 ? rows.length : 1);
        yield Staircase.of(rows);
      }
      case TWO_ROWS -> {
        int lower = Math.min(shape.width() - 1, shape.row(1));
        yield Staircase.of(lower + 1, lower);
      }
      case TWO_COLUMNS -> {
        int right = Math.min(shape.height() - 1, shape.column(1));
        int[] rows = new int[right + 1];
        Arrays.setAll(rows, row -> row < right ? 2 : 1);
        yield Staircase.of(rows);
      }
    };
  }
}
