package org.gridhall.othello;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.othello.search.SearchResult;

/**
 * Gives each position of a game one value, from the last to the first: that of the move played, or
 * of the best other move if that is higher. So the value changes only by what a move gave away.
 */
final class GameReview {
  private final Engine engine;

  /** For the side to move. */
  private final Map<Position, Value> values = new HashMap<>();

  GameReview(Engine engine) {
    this.engine = engine;
  }

  Judgement judge(PlayedMove<Position> move, Budget budget) {
    Position position = move.before();
    Value played = value(move.after(), budget.share(0.5)).aPlyEarlier();
    Optional<SearchResult> rival = bestOther(position, move.move(), budget);
    values.put(position, rival.map(Value::of).map(played::orBetter).orElse(played));
    String forced =
        move.move().equals(Move.PASS)
            ? "There was no move but to pass."
            : "This was the only move.";
    return rival
        .map(other -> new OthelloReviewer(position, move.move().cell(), played, other).judge())
        .orElseGet(() -> Judgement.of(Verdict.BEST, forced))
        .withStanding(played.standing(move.after()));
  }

  private Value value(Position position, Budget budget) {
    Value known = values.get(position);
    if (known == null) {
      known = search(position, budget);
      values.put(position, known);
    }
    return known;
  }

  private Value search(Position position, Budget budget) {
    if (position.canMove()) {
      return Value.of(engine.best(position, budget));
    }
    return position.passed().canMove()
        ? search(position.passed(), budget).aPlyEarlier()
        : new Value(position.margin(), 0, true);
  }

  private Optional<SearchResult> bestOther(Position position, Move played, Budget budget) {
    if (played.equals(Move.PASS)) {
      return Optional.empty();
    }
    int taken = position.square(played.cell());
    List<Integer> others =
        engine.squares(position).stream().filter(square -> square != taken).toList();
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(engine.analysis(position, budget).among(others).finish(budget));
  }
}
