package org.gridhall.checkers;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.Deal;
import org.gridhall.core.TextResource;

/** The list of first three moves that leave the sides level. */
final class BalancedOpenings {
  /** Three moves capture one man at most. */
  private static final int FEWEST_MEN = 11;

  /** Most games need neither the list nor its positions, so each waits until it is asked for. */
  private static final class Listed {
    // Once released, the list never changes.
    static final List<String> LINES =
        TextResource.read(Checkers.class, "openings.txt").lines().toList();
  }

  private static final class Played {
    static final Map<Position, String> LINES =
        Listed.LINES.stream()
            .collect(Collectors.toMap(CheckersNotation::afterOpening, line -> line));
  }

  private BalancedOpenings() {}

  /** Draws an opening, and tells the player its moves. */
  static Position deal(Deal deal) {
    String line = deal.dice().pick(Listed.LINES);
    deal.tell(Messages.get("opening.moves", line));
    return CheckersNotation.afterOpening(line);
  }

  /** Lets a position that was read, as from a share code, say whether it is such an opening. */
  static void recognise(Position position, Deal deal) {
    boolean early = position.mover() == Side.WHITE && position.pieces(Side.WHITE) >= FEWEST_MEN;
    Optional<String> line = Optional.ofNullable(early ? Played.LINES.get(position) : null);
    if (!deal.isGiven(CheckersRules.OPENING)) {
      deal.settle(CheckersRules.OPENING, line.isPresent() ? Opening.BALANCED : Opening.USUAL);
    }
    line.ifPresent(moves -> deal.tell(Messages.get("opening.moves", moves)));
  }
}
