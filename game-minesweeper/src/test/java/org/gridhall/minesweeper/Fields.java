package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;

/** Random positions, such as a lucky and careless player reaches, and the hints for them. */
final class Fields {
  static final Minesweeper GAME = new Minesweeper();

  private Fields() {}

  /** Returns a game in progress with up to so many safe cells clicked, and so many flags set. */
  static Field random(int width, int height, int mines, int clicks, int flags, Dice dice) {
    Field field = Field.unlaid(width, height, mines);
    List<Cell> cells = dice.shuffled(field.board().cells());
    field = field.withMines(cells.subList(0, mines));
    for (Cell cell : cells.subList(mines, Math.min(cells.size(), mines + clicks))) {
      Field next = field.board().at(cell).canOpen() ? field.opened(List.of(cell)) : field;
      field = next.isOver() ? field : next;
    }
    for (int flag = 0; flag < flags; flag++) {
      Cell cell = dice.pick(field.board().cells(square -> !square.isNumber()));
      field = new MinesweeperRules().play(field, Move.of(MinesweeperRules.FLAG, cell));
    }
    return field;
  }

  static Field small(int seed, int flags) {
    Dice dice = Dice.seeded(seed);
    return random(5, 4, 2 + dice.nextInt(5), 1 + dice.nextInt(8), flags, dice);
  }

  static Field visible(Field field) {
    return new MinesweeperRules().visibleTo(field, 0);
  }

  static Budget ample() {
    return Budget.of(Duration.ofMinutes(10));
  }

  static Hint hint(Scenario<Field> game) {
    return hint(game.visible());
  }

  static Hint hint(Field field) {
    return GAME.advisor().hint(field, ample()).orElseThrow();
  }

  /** Plays hint after hint to a win, each of which must be certain. */
  static void winByHints(Scenario<Field> start) {
    Scenario<Field> game = start;
    while (!game.status().isOver()) {
      Hint hint = hint(game);
      assertThat(hint.isCertain()).as(game::position).isTrue();
      assertThat(hint.text()).doesNotContain("needs 0");
      game = game.play(hint.move().orElseThrow());
    }
    assertThat(game.status().winner()).hasValue(0);
  }
}
