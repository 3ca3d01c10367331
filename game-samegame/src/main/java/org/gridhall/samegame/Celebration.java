package org.gridhall.samegame;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Dice;
import org.gridhall.core.Motion;
import org.gridhall.core.Pen;

/** A cleared board: a gold medal, and around it the shapes of the game's kinds as confetti. */
final class Celebration {
  /** One piece of confetti, which lies in one of {@link #SPOTS} places of its cell. */
  record Confetti(Gem gem, int spot) {
    void paint(Pen pen) {
      int row = spot / 2;
      pen.moved(0.32 + 0.36 * (spot % 2), 0.3 + 0.2 * row)
          .scaled(0.018 + 0.005 * ((spot + row) % 3))
          .path(gem.outline())
          .fill(Colour.of(gem.rgb()));
    }
  }

  private static final int SPOTS = 6;

  /** About so many pieces at most, which leaves the host few enough motions. */
  private static final double MOST_PIECES = 200;

  private static final int BURST_MILLIS = 900;
  private static final int PIECE_MILLIS = 350;
  private static final Colour GOLD = Colour.of(0xFFC93C);
  private static final Colour RIM = Colour.of(0xE0A21B);

  private final Board<Gem> board;
  private final List<Gem> kinds;
  private final double radius;

  Celebration(Position cleared) {
    this.board = cleared.board();
    this.kinds = List.copyOf(cleared.left().keySet());
    this.radius = 0.2 * Math.min(board.width(), board.height());
  }

  void paintMedal(Pen pen) {
    Pen medal = pen.moved(board.width() / 2.0, board.height() / 2.0).scaled(radius);
    medal.circle(0, 0, 1.45).fill(GOLD.faded(0.1));
    medal.circle(0, 0, 1.22).fill(GOLD.faded(0.16));
    medal.circle(0, 0, 1).fill(RIM);
    medal.circle(0, 0, 0.87).fill(GOLD);
    medal.moved(0, 0.02).scaled(0.06).path(Gem.STAR.outline()).fill(RIM).stroke(RIM, 1.2);
    medal
        .moved(0, -0.04)
        .scaled(0.06)
        .path(Gem.STAR.outline())
        .fill(Colour.WHITE)
        .stroke(Colour.WHITE, 1.2);
  }

  Optional<Confetti> confettiAt(Cell cell) {
    Dice dice = Dice.seeded(cell.hashCode());
    double share = Math.min(0.7, MOST_PIECES / (board.width() * board.height()));
    return fromMiddle(cell) > 1.3 * radius + 0.4 && dice.nextDouble() < share
        ? Optional.of(new Confetti(dice.pick(kinds), dice.nextInt(SPOTS)))
        : Optional.empty();
  }

  /** Returns the confetti's burst from the middle, which begins so long after the move. */
  List<Motion> burst(int millis) {
    double farthest = fromMiddle(new Cell(-1, -1));
    return board.cells().stream()
        .filter(cell -> confettiAt(cell).isPresent())
        .map(
            cell ->
                Motion.appear(cell)
                    .after(millis + (int) (BURST_MILLIS * fromMiddle(cell) / farthest))
                    .lasting(PIECE_MILLIS))
        .toList();
  }

  private double fromMiddle(Cell cell) {
    return Math.hypot(
        cell.column() + 0.5 - board.width() / 2.0, cell.row() + 0.5 - board.height() / 2.0);
  }
}
