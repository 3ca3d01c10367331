package org.gridhall.minesweeper;

import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/** The size of the board, its mines, and how they are laid. */
final class MinesweeperOptions {
  /** How the mines are laid. */
  enum Dealing {
    NO_GUESS,
    RANDOM
  }

  static final Option<Integer> WIDTH = Option.number("width", "Width", 1, Board.MAX_SIDE, 9);
  static final Option<Integer> HEIGHT = Option.number("height", "Height", 1, Board.MAX_SIDE, 9);
  static final Option<Integer> MINES =
      Option.number("mines", "Mines", 1, Board.MAX_SIDE * Board.MAX_SIDE - 1, 10)
          .defaultingTo(choices -> usualMines(area(choices)));
  static final Option<Dealing> DEAL =
      Option.choice("deal", "Deal", Dealing.NO_GUESS)
          .withHelp("A no-guess board can be cleared from the first click by reasoning alone.");

  static final Options ALL =
      Options.of(WIDTH, HEIGHT, MINES, DEAL)
          .withPreset("Beginner", "width=9 height=9 mines=10")
          .withPreset("Intermediate", "width=16 height=16 mines=40")
          .withPreset("Expert", "width=30 height=16 mines=99")
          .withCheck(MinesweeperOptions::requireRoom);

  private MinesweeperOptions() {}

  static void requireRoom(Choices choices) {
    int area = area(choices);
    if (area < 2) {
      throw new BadInputException(MinesweeperTexts.get("deal.tooSmall"));
    }
    if (choices.get(MINES) >= area) {
      throw new BadInputException(
          MinesweeperTexts.get("deal.tooMany", area - 1, area, choices.get(MINES)));
    }
  }

  /** Takes the density of the largest preset that is no larger than the board. */
  private static int usualMines(int area) {
    if (area >= 30 * 16) {
      return area * 99 / (30 * 16);
    }
    return area >= 16 * 16 ? area * 40 / (16 * 16) : Math.max(1, area * 10 / (9 * 9));
  }

  private static int area(Choices choices) {
    return choices.get(WIDTH) * choices.get(HEIGHT);
  }
}
