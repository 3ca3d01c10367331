package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.othello.MoveFeatures.Remark;
import org.gridhall.othello.search.SearchResult;

/** Puts into a player's words what a move achieves, claiming no more than the search found. */
final class OthelloHintTexts {
  /** Estimates of fewer discs than this tell little. */
  private static final int SLIGHT_LEAD = 3;

  private static final int CLEAR_LEAD = 10;

  private OthelloHintTexts() {}

  /**
   * Explains the best move found.
   *
   * @param endsEarly whether best play is known to leave empty squares, which count in a margin
   */
  static Hint of(Position position, SearchResult best, boolean endsEarly) {
    Cell cell = position.cell(best.square());
    Phrase opponent = position.mover().flipped().side();
    MoveFeatures features = new MoveFeatures(position, cell);
    Remark merit = features.merit(/* toPlayer= */ true);
    List<Phrase> reason = new ArrayList<>();
    boolean proven = best.proof() != SearchResult.Proof.NONE;
    if (proven) {
      reason.add(ending(cell, best, opponent));
      if (endsEarly) {
        reason.add(Messages.get("hint.emptySquares"));
      }
      reason.add(merit.about(Messages.get("subject.it")));
    } else {
      reason.add(merit.about(Messages.get("subject.playing", cell)));
      features
          .cornerOffered()
          .ifPresent(corner -> reason.add(Messages.get("hint.price", opponent, corner)));
      reason.add(outlook(best));
    }
    Hint hint =
        Hint.of(Move.of(cell), Phrase.sentences(reason.toArray(Phrase[]::new)))
            .restingOn(merit.cells());
    return proven ? hint.certain() : hint;
  }

  private static Phrase ending(Cell cell, SearchResult best, Phrase opponent) {
    int margin = (int) best.discs();
    if (best.proof() == SearchResult.Proof.OUTCOME && margin > 0) {
      return Messages.get("hint.wins", cell, opponent);
    }
    if (margin == 0) {
      return Messages.get("hint.draws", cell, opponent);
    }
    return Messages.get(
        margin > 0 ? "hint.winsBy" : "hint.losesBy", cell, opponent, Math.abs(margin));
  }

  private static Phrase outlook(SearchResult best) {
    if (best.depth() <= 1) {
      return Messages.get("noTime");
    }
    double lead = Math.abs(best.discs());
    String key =
        lead < SLIGHT_LEAD
            ? "outlook.even"
            : lead < CLEAR_LEAD ? "outlook.slight" : "outlook.clear";
    return Messages.get(key, best.depth(), best.discs() > 0);
  }
}
