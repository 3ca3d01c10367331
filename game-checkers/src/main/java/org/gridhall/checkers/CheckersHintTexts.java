package org.gridhall.checkers;

import org.gridhall.checkers.MoveFeatures.Remark;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/** Puts into a player's words what a move achieves, claiming no more than the search found. */
final class CheckersHintTexts {
  /** In hundredths of a man. */
  private static final int SLIGHT_LEAD = 25;

  private static final int CLEAR_LEAD = 80;

  private CheckersHintTexts() {}

  static Hint forOnlyMove(Move move) {
    Phrase reason = Messages.get(Routes.isJump(move) ? "hint.onlyCapture" : "hint.onlyMove");
    return Hint.of(move, reason).restingOn(Routes.captured(move)).certain();
  }

  static Hint forBest(Position position, SearchResult analysis) {
    ExpectedLine line = new ExpectedLine(position, analysis);
    if (analysis.isDraw()) {
      return Hint.of(line.first(), Messages.get("hint.draw")).certain();
    }
    Remark merit = new MoveFeatures(line).merit();
    Phrase opponent = position.mover().other().title();
    Phrase reason;
    if (!analysis.isDecisive()) {
      reason = Phrase.sentences(merit.aboutThis(), outlook(analysis));
    } else if (analysis.score() < 0) {
      reason = Phrase.sentences(Messages.get("hint.loses", opponent), merit.aboutThis());
    } else if (analysis.winsAtOnce()) {
      reason = Messages.get("hint.winsNow", opponent);
    } else {
      Phrase wins =
          analysis.reachesEnd()
              ? Messages.get("hint.winsWithin", opponent, (analysis.pliesToEnd() + 1) / 2)
              : Messages.get("hint.wins", opponent);
      reason = Phrase.sentences(wins, merit.aboutIt());
    }
    Hint hint = Hint.of(line.first(), reason).restingOn(merit.cells());
    return analysis.isDecisive() ? hint.certain() : hint;
  }

  private static Phrase outlook(SearchResult analysis) {
    if (analysis.depth() <= 1) {
      return Messages.get("noTime");
    }
    int lead = Math.abs(analysis.score());
    String key =
        lead < SLIGHT_LEAD
            ? "outlook.even"
            : lead < CLEAR_LEAD ? "outlook.slight" : "outlook.clear";
    return Messages.get(key, (analysis.depth() + 1) / 2, analysis.score() > 0);
  }
}
