package org.gridhall.noahsark;

import static org.gridhall.noahsark.NoahsArkTexts.name;
import static org.gridhall.noahsark.NoahsArkTexts.pairName;
import static org.gridhall.noahsark.NoahsArkTexts.text;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.ClearingSearch;
import org.gridhall.noahsark.pairing.Reachability;

/** The advisor's findings in a player's words. */
final class NoahsArkHintTexts {
  /**
   * Why a board cannot be cleared.
   *
   * @param clause a sentence to follow a colon
   * @param cells the animals that it speaks of
   */
  record Obstacle(Phrase clause, List<Cell> cells) {}

  private NoahsArkHintTexts() {}

  /** Says how a legal pair is joined. The part of a path outside the board cannot be marked. */
  static Phrase link(Reachability waiting, Move pair) {
    List<Cell> route = waiting.route(pair);
    String way = route.stream().allMatch(waiting.board()::contains) ? "link.path" : "link.outside";
    return about(route.size() == 2 ? "link.touch" : way, waiting.board(), pair);
  }

  /** Says why a pair of a clearing line is safe. */
  static Phrase safety(Reachability waiting, Move pair) {
    return text(
        waiting.count(waiting.board().at(pair.cell())) == 2 ? "safe.lastTwo" : "safe.afterThat");
  }

  static Phrase safeWay(Board<Animal> board, Move pair) {
    return about("safeWay", board, pair);
  }

  static Phrase safeWay(Board<Animal> board, Move first, Move later) {
    return text(
        "safeWay.later",
        pairName(board.at(first.cell())),
        first.cell(),
        first.lastCell(),
        pairName(board.at(later.cell())),
        later.cell(),
        later.lastCell());
  }

  /** Explains a board that is known to be unclearable. */
  static Obstacle obstacle(Reachability waiting) {
    Optional<Animal> odd = ClearingSearch.oddKind(waiting);
    if (odd.isPresent()) {
      return new Obstacle(
          text("obstacle.odd", name(odd.get())), waiting.board().cells(odd.get()::equals));
    }
    List<Cell> trapped = ClearingSearch.trapped(waiting);
    if (trapped.isEmpty()) {
      return new Obstacle(text("obstacle.everyWay"), trapped);
    }
    return new Obstacle(
        text(trapped.size() == waiting.count() ? "obstacle.all" : "obstacle.marked"), trapped);
  }

  private static Phrase about(String key, Board<Animal> board, Move pair) {
    return text(key, pairName(board.at(pair.cell())), pair.cell(), pair.lastCell());
  }
}
