package org.gridhall.othello;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.Deepening;

/**
 * Gives each position of a game one value, from the last to the first: that of the move played, or
 * of the best other move if that is higher. So the value changes only by what a move gave away.
 */
final class ReviewSearch {
  private final Engine engine;

  /** For the side to move. */
  private final Map<Position, ExpectedMargin> values = new HashMap<>();

  ReviewSearch(Engine engine) {
    this.engine = engine;
  }

  Judgement judge(PlayedMove<Position> move, Budget budget) {
    Optional<ExpectedMargin> known =
        Optional.ofNullable(values.get(move.after())).map(ExpectedMargin::aPlyEarlier);
    if (move.move().equals(Move.PASS)) {
      ExpectedMargin played =
          known.orElseGet(() -> ExpectedMargin.of(engine.best(move.after(), budget)).aPlyEarlier());
      return forced(move, played, Messages.get("review.pass"));
    }
    Position position = move.before();
    int taken = position.square(move.move().cell());
    List<Integer> others = position.squares().stream().filter(square -> square != taken).toList();
    Analysis analysis = engine.analysis(position, budget);
    Deepening own = analysis.among(List.of(taken));
    if (others.isEmpty()) {
      ExpectedMargin played = known.orElseGet(() -> ExpectedMargin.of(own.finish(budget)));
      return forced(move, played, Messages.get("review.onlyMove"));
    }
    Deepening rival = analysis.among(others);
    // Only the last move's value is not known yet. It is searched as far as its rivals.
    boolean goesOn = true;
    while (goesOn) {
      boolean deeper = known.isEmpty() && own.deepen(budget);
      goesOn = rival.deepen(budget) || deeper;
    }
    ExpectedMargin played = known.orElseGet(() -> ExpectedMargin.of(own.result()));
    values.put(position, played.orBetter(ExpectedMargin.of(rival.result())));
    return new OthelloReviewer(position, move.move().cell(), played, rival.result())
        .judge()
        .withStanding(played.standing(move.after()));
  }

  private Judgement forced(PlayedMove<Position> move, ExpectedMargin played, Phrase reason) {
    values.put(move.before(), played);
    return Judgement.of(Verdict.BEST, reason).withStanding(played.standing(move.after()));
  }
}
