package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Phrase;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;

/** The course of a game: the opening position, what a move does, and how the game ends. */
final class CheckersRules implements Rules<Position> {
  static final Position START = Fen.read("B:W21-32:B1-12");
  static final Option<Opening> OPENING =
      Option.choice("opening", "Opening", Opening.USUAL)
          .withHelp("A balanced game begins after three moves that leave the sides level.");
  private static final int DRAWING_OCCURRENCES = 3;

  private static final int WARNING_QUIET_PLIES = 60;

  @Override
  public Position start(Deal deal) {
    return deal.get(OPENING) == Opening.BALANCED ? BalancedOpenings.deal(deal) : START;
  }

  @Override
  public List<Move> moves(Position position) {
    boolean over = isRepeated(position) || isAtMoveLimit(position) || hasTakenAll(position);
    return over ? List.of() : position.moves();
  }

  @Override
  public List<Move> movesFrom(Position position, Cell cell) {
    List<Move> from = new ArrayList<>();
    for (Move move : moves(position)) {
      if (move.cell().equals(cell)) {
        from.add(move);
      }
    }
    return from;
  }

  @Override
  public Position play(Position position, Move move) {
    Side mover = position.mover();
    Piece piece = position.board().at(move.cell());
    Piece landed = mover.crownsOn(move.lastCell()) ? mover.king() : piece;
    List<Cell> vacated = new ArrayList<>(Routes.captured(move));
    vacated.add(move.cell());
    Board<Piece> board = position.board().with(vacated, Piece.NONE).with(move.lastCell(), landed);
    boolean quiet = piece.isKing() && !Routes.isJump(move);
    return quiet ? position.afterQuietMove(board) : new Position(board, mover.other());
  }

  @Override
  public Status status(Position position) {
    return turnOrResult(position)
        .withScores(position.pieces(Side.BLACK), position.pieces(Side.WHITE));
  }

  /** In tournament play both draws must be claimed; the counts begin again if neither is. */
  @Override
  public Optional<Position> afterUnclaimedDraw(Position position) {
    return (isRepeated(position) || isAtMoveLimit(position)) && !position.moves().isEmpty()
        ? Optional.of(new Position(position.board(), position.mover()))
        : Optional.empty();
  }

  @Override
  public Optional<Mistake> objection(Position position, Move attempt) {
    return new IllegalMoveTexts(position, moves(position)).objection(attempt);
  }

  private static Status turnOrResult(Position position) {
    Side mover = position.mover();
    if (hasTakenAll(position)) {
      return loss(mover.other(), position);
    }
    if (position.moves().isEmpty()) {
      return loss(mover, position);
    }
    if (isRepeated(position)) {
      return Status.drawn().because(Messages.get("end.repeated"));
    }
    if (isAtMoveLimit(position)) {
      return Status.drawn().because(Messages.get("end.stale"));
    }
    Status turn = Status.turn(mover.seat());
    return drawWarning(position).map(turn::because).orElse(turn);
  }

  private static Status loss(Side loser, Position position) {
    String lack = position.pieces(loser) == 0 ? "end.noPieces" : "end.noMove";
    return Status.won(loser.other().seat()).because(Messages.get(lack, loser.title()));
  }

  private static Optional<Phrase> drawWarning(Position position) {
    if (position.occurrences() == DRAWING_OCCURRENCES - 1) {
      return Optional.of(Messages.get("warning.repeated"));
    }
    if (position.quietPlies() >= WARNING_QUIET_PLIES) {
      return Optional.of(Messages.get("warning.stale", position.quietPlies() / 2));
    }
    return Optional.empty();
  }

  private static boolean isRepeated(Position position) {
    return position.occurrences() >= DRAWING_OCCURRENCES;
  }

  private static boolean isAtMoveLimit(Position position) {
    return position.quietPlies() >= PositionHistory.DRAWING_PLIES;
  }

  /** Only a set-up gives the turn to a side whose opponent has no piece. */
  private static boolean hasTakenAll(Position position) {
    return position.pieces(position.mover().other()) == 0;
  }
}
