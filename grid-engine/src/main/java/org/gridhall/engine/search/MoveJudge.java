package org.gridhall.engine.search;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Press;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.entry.MoveEntry;
import org.jspecify.annotations.Nullable;

/** Judges moves from nothing but the rules, by searching before and after each. */
final class MoveJudge<S> {
  private final Game<S> game;
  private final Rules<S> rules;
  private final GeneralSearch<S> search;

  /** The search after one move is the search before the next. */
  private @Nullable Known<S> last;

  private @Nullable SoloJudgements solo;

  private record Known<S>(S state, SearchResult found) {}

  MoveJudge(Game<S> game, GeneralSearch<S> search) {
    this.game = game;
    this.rules = game.rules();
    this.search = search;
  }

  Optional<Judgement> judge(PlayedMove<S> played, Budget budget) {
    Optional<Mistake> broken = brokenRule(played);
    if (broken.isPresent()) {
      return broken.map(
          rule -> Judgement.of(Verdict.MISTAKE, rule.phrase()).restingOn(rule.cells()));
    }
    SearchContext<S> context = new SearchContext<>(game, played.before(), budget.share(1.0 / 3));
    if (context.hidesSomething) {
      return Optional.empty();
    }
    SearchResult best =
        last != null && last.state().equals(context.root) ? last.found() : search.bestLine(context);
    if (best.line().isEmpty() && !best.proven()) {
      return Optional.empty();
    }
    S after = played.after();
    SearchResult next = bestLineFrom(after, context.goal, budget.share(0.6));
    last = new Known<>(after, next);
    if (context.goal.isSolo()) {
      if (solo == null) {
        solo = new SoloJudgements(endOf(played));
      }
      return solo.of(played.move(), best, next);
    }
    SearchResult actual = forMover(context, after, next);
    if (VersusJudgements.needsSecondLook(played.move(), best, actual)) {
      // One ply deeper a search sees more, so the two moves are compared from the same depth.
      Move better = best.line().get(0);
      S instead = rules.play(context.root, better);
      SearchResult other = forMover(context, instead, bestLineFrom(instead, context.goal, budget));
      // A proof that this one move is no better says nothing of the others.
      best =
          new SearchResult(
              List.of(better),
              null,
              other.worths(),
              other.proven() && other.worth() > actual.worth());
    }
    return Optional.of(VersusJudgements.of(played.move(), context.moves.size(), best, actual));
  }

  private Optional<Mistake> brokenRule(PlayedMove<S> played) {
    List<Mistake> before = rules.mistakes(played.before());
    return rules.mistakes(played.after()).stream()
        .filter(now -> !before.contains(now))
        .findFirst()
        .filter(broken -> !isOnlyPassedThrough(played));
  }

  /** Where clicks take a cell through its values, only the last of them is a decision. */
  private boolean isOnlyPassedThrough(PlayedMove<S> played) {
    Optional<Move> next = played.next().map(PlayedMove::move);
    if (next.isEmpty()
        || next.get().cells().isEmpty()
        || !next.get().cells().equals(played.move().cells())) {
      return false;
    }
    GestureEffect click =
        new MoveEntry<>(game, played.after()).press(next.get().cell(), Press.PRIMARY);
    return click.equals(new GestureEffect.Play(next.get()));
  }

  private SearchResult bestLineFrom(S state, Goal goal, Budget budget) {
    Status status = rules.status(state);
    return Goal.hasEnded(status)
        ? SearchResult.ending(List.of(), status, goal, 0, true)
        : search.bestLine(new SearchContext<>(game, state, budget));
  }

  /**
   * Turns a later state's result, which is for its seat to move, into one for the judged player.
   */
  private SearchResult forMover(SearchContext<S> judged, S state, SearchResult found) {
    double worth = found.worthTo(judged.seat, rules.status(state).toMove().orElse(0), judged.goal);
    // Among three or more, a certain result is worded only if it is the player's own win.
    boolean proven = found.proven() && (judged.goal.seats() == 2 || worth == 1);
    return new SearchResult(List.of(), null, List.of(worth), proven);
  }

  private Status endOf(PlayedMove<S> played) {
    PlayedMove<S> move = played;
    while (move.next().isPresent()) {
      move = move.next().orElseThrow();
    }
    return rules.status(move.after());
  }
}
