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

  static Hint forBest(Position position, SearchResult found) {
    ExpectedLine line = new ExpectedLine(position, found);
    if (found.isDraw()) {
      return Hint.of(line.first(), Messages.get("hint.draw")).certain();
    }
    Remark merit = new MoveFeatures(line).merit();
    Phrase opponent = position.mover().other().title();
    Phrase reason;
    if (!found.isDecisive()) {
      reason = Phrase.sentences(merit.aboutThis(), outlook(found));
    } else if (found.score() < 0) {
      reason = Phrase.sentences(Messages.get("hint.loses", opponent), merit.aboutThis());
    } else if (found.winsAtOnce()) {
      reason = Messages.get("hint.winsNow", opponent);
    } else {
      Phrase wins =
          found.reachesEnd()
              ? Messages.get("hint.winsWithin", opponent, (found.pliesToEnd() + 1) / 2)
              : Messages.get("hint.wins", opponent);
      reason = Phrase.sentences(wins, merit.aboutIt());
    }
    Hint hint = Hint.of(line.first(), reason).restingOn(merit.cells());
    return found.isDecisive() ? hint.certain() : hint;
  }

  private static Phrase outlook(SearchResult found) {
    if (found.depth() <= 1) {
      return Messages.get("noTime");
    }
    int lead = Math.abs(found.score());
    String key =
        lead < SLIGHT_LEAD
            ? "outlook.even"
            : lead < CLEAR_LEAD ? "outlook.slight" : "outlook.clear";
    return Messages.get(key, (found.depth() + 1) / 2, found.score() > 0);
  }
}
