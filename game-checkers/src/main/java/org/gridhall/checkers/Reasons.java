package org.gridhall.checkers;

import java.util.List;
import java.util.Optional;
import org.gridhall.checkers.opponent.Analysis;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.Ply;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;

/** Puts into words why an analysis prefers its move, claiming no more than it found. */
final class Reasons {
  private Reasons() {}

  static Hint forOnlyMove(Move move) {
    String reason =
        Routes.isJump(move)
            ? "You must capture, and this is the only way."
            : "This is your only move.";
    return Hint.of(move, reason).restingOn(Routes.captured(move)).certain();
  }

  static Hint forBest(Position position, Analysis analysis) {
    Move move = Bitboards.move(position, analysis.best());
    Hint hint =
        Hint.of(move, reason(Bitboards.pieces(position), analysis))
            .restingOn(Routes.captured(move));
    return analysis.isDecisive() && analysis.score() > 0 ? hint.certain() : hint;
  }

  private static String reason(Pieces pieces, Analysis analysis) {
    if (!analysis.isDecisive()) {
      return exchange(pieces, analysis.line()).orElseGet(() -> effect(pieces, analysis.best()));
    }
    if (analysis.score() < 0) {
      return "Every move loses against the best play, but your opponent has yet to find it.";
    }
    int moves = (analysis.pliesToEnd() + 1) / 2;
    return moves == 1 ? "This wins the game." : "This wins by force, within " + moves + " moves.";
  }

  /** Describes the run of captures that a line begins with, if it is whole and costs a piece. */
  private static Optional<String> exchange(Pieces start, List<Long> line) {
    int[] taken = new int[2];
    Pieces pieces = start;
    for (int ply = 0; ply == 0 || pieces.mustCapture(); ply++) {
      if (ply == line.size()) {
        return Optional.empty();
      }
      taken[ply % 2] += Ply.captures(line.get(ply));
      pieces = pieces.after(line.get(ply));
    }
    return taken[1] == 0 || taken[0] < taken[1]
        ? Optional.empty()
        : Optional.of(
            "In the best line found, you give up %s and take %s."
                .formatted(counted(taken[1]), taken[0]));
  }

  private static String effect(Pieces pieces, long ply) {
    if (Ply.captures(ply) > 0) {
      return "This takes "
          + counted(Ply.captures(ply))
          + (pieces.crowns(ply) ? " and crowns a king." : ".");
    }
    if (pieces.crowns(ply)) {
      return "This crowns a king.";
    }
    Pieces next = pieces.after(ply);
    if (next.mustCapture()) {
      return "This lets your opponent capture, but no move was found that does better.";
    }
    if (pieces.isThreatened()) {
      return "This meets the threat: your opponent is left with no capture.";
    }
    return next.isThreatened()
        ? "This threatens a capture."
        : "This offers no capture, and leads to the best position found.";
  }

  private static String counted(int pieces) {
    return pieces == 1 ? "1 piece" : pieces + " pieces";
  }
}
