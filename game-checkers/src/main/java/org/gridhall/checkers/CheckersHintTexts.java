package org.gridhall.checkers;

import org.gridhall.checkers.MoveFeatures.Remark;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;

/** Puts into a player's words what a move achieves, claiming no more than the search found. */
final class CheckersHintTexts {
  /** In hundredths of a man. */
  private static final int SLIGHT_LEAD = 25;

  private static final int CLEAR_LEAD = 80;

  private CheckersHintTexts() {}

  static Hint forOnlyMove(Move move) {
    String reason =
        Routes.isJump(move)
            ? "You must capture whenever you can, and this is your only capture."
            : "This is your only move.";
    return Hint.of(move, reason).restingOn(Routes.captured(move)).certain();
  }

  static Hint forBest(Position position, SearchResult analysis) {
    ExpectedLine line = new ExpectedLine(position, analysis);
    if (analysis.isDraw()) {
      String reason = "Neither side can force a win from here, and this move keeps the draw.";
      return Hint.of(line.first(), reason).certain();
    }
    Remark merit = new MoveFeatures(line).merit();
    String opponent = position.mover().other().title();
    String reason;
    if (!analysis.isDecisive()) {
      reason = "This %s. %s".formatted(merit.words(), outlook(analysis));
    } else if (analysis.score() < 0) {
      reason =
          "Every move loses if %s plays perfectly. This %s.".formatted(opponent, merit.words());
    } else if (analysis.winsAtOnce()) {
      reason = "This wins the game: " + opponent + " is left without a move.";
    } else {
      String soon =
          analysis.reachesEnd() ? " within " + (analysis.pliesToEnd() + 1) / 2 + " moves" : "";
      reason =
          "With best play this wins%s, whatever %s does. It %s."
              .formatted(soon, opponent, merit.words());
    }
    Hint hint = Hint.of(line.first(), reason).restingOn(merit.cells());
    return analysis.isDecisive() ? hint.certain() : hint;
  }

  private static String outlook(SearchResult analysis) {
    if (analysis.depth() <= 1) {
      return "There was no time to look ahead.";
    }
    int lead = Math.abs(analysis.score());
    String degree = lead < CLEAR_LEAD ? "a little" : "much";
    String chances =
        lead < SLIGHT_LEAD
            ? "about even"
            : "%s %s than even".formatted(degree, analysis.score() > 0 ? "better" : "worse");
    return "Judged about %s moves ahead, your chances are %s."
        .formatted((analysis.depth() + 1) / 2, chances);
  }
}
