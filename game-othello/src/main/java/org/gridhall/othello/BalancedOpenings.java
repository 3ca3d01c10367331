package org.gridhall.othello;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.Deal;
import org.gridhall.core.TextResource;
import org.gridhall.othello.search.Discs;

/** The list of first eight moves on 8 by 8 that leave the sides level. */
final class BalancedOpenings {
  private static final int EMPTIES = 52;

  /** Most games need neither the list nor its positions, so each waits until it is asked for. */
  private static final class Listed {
    // Once released, the list never changes.
    static final List<String> LINES =
        TextResource.read(Othello.class, "openings.txt").lines().toList();
  }

  private static final class Played {
    static final Map<Discs, String> LINES =
        Listed.LINES.stream().collect(Collectors.toMap(Discs::afterOpening, line -> line));
  }

  private BalancedOpenings() {}

  /** Draws an opening, and tells the player its moves. */
  static Position deal(Deal deal) {
    String line = deal.dice().pick(Listed.LINES);
    deal.tell(Messages.get("opening.moves", line));
    return Position.START.afterAll(List.of(line.split(" "))).orElseThrow();
  }

  /** Lets a position that was read, as from a share code, say whether it is such an opening. */
  static void recognise(Position position, Deal deal) {
    Optional<String> line = movesTo(position);
    if (!deal.isGiven(OthelloRules.OPENING) || !position.isStandard()) {
      deal.settle(OthelloRules.OPENING, line.isPresent() ? Opening.BALANCED : Opening.USUAL);
    }
    line.ifPresent(moves -> deal.tell(Messages.get("opening.moves", moves)));
  }

  /** Returns the listed moves that lead to just this position, separated by spaces. */
  static Optional<String> movesTo(Position position) {
    return position.isStandard()
            && position.mover() == Disc.BLACK
            && position.count(Disc.NONE) == EMPTIES
        ? Optional.ofNullable(Played.LINES.get(position.grid().discs()))
        : Optional.empty();
  }
}
