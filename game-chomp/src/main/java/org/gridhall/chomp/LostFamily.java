package org.gridhall.chomp;

import java.util.Arrays;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** A family of shapes that are lost for the side to move at any size, and easy to explain. */
enum LostFamily {
  EQUAL_ARMS,
  TWO_ROWS,
  TWO_COLUMNS;

  /** Describes a shape that belongs to a family, in words that follow "leaves". */
  static Optional<Phrase> nameOf(Staircase shape) {
    return Arrays.stream(values())
        .filter(family -> family.largestIn(shape).equals(shape))
        .findFirst()
        .map(family -> shape.tiles() == 1 ? Messages.get("shape.poison") : family.description());
  }

  /** Returns a bite that leaves a shape of any family. The lone poison belongs to all. */
  static Optional<Cell> anyBite(Staircase shape) {
    return Arrays.stream(values()).flatMap(family -> family.bite(shape).stream()).findFirst();
  }

  Phrase description() {
    return Messages.get("shape.family", this);
  }

  /** Says how to go on after leaving a shape of this family. */
  Phrase followUp() {
    return Messages.get(this == EQUAL_ARMS ? "hint.copy" : "hint.restore");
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
