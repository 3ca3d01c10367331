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
   * Explains a verdict.
   *
   * @param endsEarly whether best play is known to leave empty squares, which count in a margin
   */
  static Hint of(Position position, SearchResult verdict, boolean endsEarly) {
    Cell cell = position.cell(verdict.square());
    Phrase opponent = position.mover().flipped().side();
    MoveFeatures merits = new MoveFeatures(position, cell);
    Remark merit = merits.merit(/* toPlayer= */ true);
    List<Phrase> reason = new ArrayList<>();
    boolean proven = verdict.proof() != SearchResult.Proof.NONE;
    if (proven) {
      reason.add(ending(cell, verdict, opponent));
      if (endsEarly) {
        reason.add(Messages.get("hint.emptySquares"));
      }
      reason.add(merit.about(Messages.get("subject.it")));
    } else {
      reason.add(merit.about(Messages.get("subject.playing", cell)));
      merits
          .cornerOffered()
          .ifPresent(corner -> reason.add(Messages.get("hint.price", opponent, corner)));
      reason.add(outlook(verdict));
    }
    Hint hint =
        Hint.of(Move.of(cell), Phrase.sentences(reason.toArray(Phrase[]::new)))
            .restingOn(merit.cells());
    return proven ? hint.certain() : hint;
  }

  private static Phrase ending(Cell cell, SearchResult verdict, Phrase opponent) {
    int margin = (int) verdict.discs();
    if (verdict.proof() == SearchResult.Proof.OUTCOME && margin > 0) {
      return Messages.get("hint.wins", cell, opponent);
    }
    if (margin == 0) {
      return Messages.get("hint.draws", cell, opponent);
    }
    return Messages.get(
        margin > 0 ? "hint.winsBy" : "hint.losesBy", cell, opponent, Math.abs(margin));
  }

  private static Phrase outlook(SearchResult verdict) {
    if (verdict.depth() <= 1) {
      return Messages.get("noTime");
    }
    double lead = Math.abs(verdict.discs());
    String key =
        lead < SLIGHT_LEAD
            ? "outlook.even"
            : lead < CLEAR_LEAD ? "outlook.slight" : "outlook.clear";
    return Messages.get(key, verdict.depth(), verdict.discs() > 0);
  }
}
