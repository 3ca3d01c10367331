package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;

/** The rule book. */
final class OthelloRules implements Rules<Position> {
  static final int MIN_SIDE = 4;
  static final Option<Integer> WIDTH = Option.number("width", "Width", MIN_SIDE, Board.MAX_SIDE, 8);
  static final Option<Integer> HEIGHT =
      Option.number("height", "Height", MIN_SIDE, Board.MAX_SIDE, 8);
  static final Option<Opening> OPENING =
      Option.choice("opening", "Opening", Opening.USUAL)
          .withHelp(
              "A balanced game begins after eight moves that leave the sides level. It needs 8 × 8.");

  @Override
  public Position start(Deal deal) {
    if (deal.get(OPENING) == Opening.USUAL) {
      return Position.start(deal.get(WIDTH), deal.get(HEIGHT));
    }
    if (deal.get(WIDTH) != 8 || deal.get(HEIGHT) != 8) {
      throw new BadInputException(Messages.get("opening.otherSize"), "opening=usual");
    }
    return BalancedOpenings.deal(deal);
  }

  @Override
  public List<Move> moves(Position position) {
    List<Move> placements = position.placements().stream().map(cell -> Move.of(cell)).toList();
    return placements.isEmpty() ? movesWithoutCells(position) : placements;
  }

  @Override
  public List<Move> movesFrom(Position position, Cell cell) {
    return position.canPlace(cell) ? List.of(Move.of(cell)) : List.of();
  }

  @Override
  public List<Move> movesWithoutCells(Position position) {
    boolean mustPass = !position.canMove() && position.passed().canMove();
    return mustPass ? List.of(Move.PASS) : List.of();
  }

  @Override
  public Position play(Position position, Move move) {
    return move.equals(Move.PASS) ? position.passed() : position.after(move.cell());
  }

  @Override
  public Status status(Position position) {
    int black = position.count(Disc.BLACK);
    int white = position.count(Disc.WHITE);
    Status status =
        position.isOver() ? result(position, black, white) : Status.turn(position.mover().seat());
    // During play the margin is what a resignation concedes, which is never nothing.
    return status.withScores(black, white).withMatchPoints(Math.max(1, Math.abs(black - white)));
  }

  private static Status result(Position position, int black, int white) {
    String cause = position.count(Disc.NONE) == 0 ? "end.full" : "end.blocked";
    if (black == white) {
      return Status.drawn().because(Messages.get(cause + "Level", black));
    }
    Disc winner = black > white ? Disc.BLACK : Disc.WHITE;
    int more = Math.max(black, white);
    int fewer = Math.min(black, white);
    return Status.won(winner.seat())
        .because(
            fewer == 0
                ? Messages.get("end.wipedOut", winner.flipped().side(), more)
                : Messages.get(cause, more, fewer));
  }

  @Override
  public Optional<Mistake> objection(Position position, Move attempt) {
    return IllegalMoveTexts.objection(position, attempt);
  }
}
