package org.gridhall.othello;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.othello.search.Verdict;

/** Puts into a player's words what is good about a move. It says only what it has checked. */
final class Reasons {
  private static final Rules<Position> RULES = new OthelloRules();

  /** With more moves than this, comparing the replies to each is slow and tells a player little. */
  private static final int MOST_COMPARED = 40;

  private Reasons() {}

  static Hint of(Position position, Verdict verdict) {
    Move move = Move.of(position.cell(verdict.square()));
    if (verdict.margin().isPresent()) {
      return Hint.of(move, ending(verdict.margin().getAsInt())).certain();
    }
    String opponent = position.mover().flipped().side();
    List<Cell> replies = replies(position, move);
    if (isCorner(position.board(), move.cell())) {
      return Hint.of(move, "It takes a corner, which can never be flipped.");
    }
    if (replies.isEmpty()) {
      return Hint.of(move, "It leaves " + opponent + " without a move.");
    }
    if (leavesFewest(position, move, replies.size())) {
      String count = replies.size() == 1 ? "one reply" : replies.size() + " replies";
      return Hint.of(move, "It leaves %s %s, fewer than any other move.".formatted(opponent, count))
          .restingOn(replies);
    }
    return Hint.of(
        move,
        verdict.depth() > 1
            ? "It comes out best when looking up to %s moves ahead.".formatted(verdict.depth())
            : "There was no time to look ahead.");
  }

  private static String ending(int margin) {
    if (margin == 0) {
      return "With best play it draws, and no move wins.";
    }
    return margin > 0
        ? "With best play it wins by %s, and no move wins by more.".formatted(margin)
        : "With best play every move loses; this one by only %s.".formatted(-margin);
  }

  private static boolean leavesFewest(Position position, Move move, int replies) {
    List<Move> moves = RULES.moves(position);
    return moves.size() <= MOST_COMPARED
        && moves.stream()
            .allMatch(rival -> rival.equals(move) || replies(position, rival).size() > replies);
  }

  private static List<Cell> replies(Position position, Move move) {
    return RULES.moves(RULES.play(position, move)).stream()
        .flatMap(reply -> reply.cells().stream())
        .toList();
  }

  private static boolean isCorner(Board<Disc> board, Cell cell) {
    return cell.column() % (board.width() - 1) == 0 && cell.row() % (board.height() - 1) == 0;
  }
}
