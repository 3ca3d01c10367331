package org.gridhall.engine.search;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.core.Solution.Outcome;
import org.gridhall.core.Status;

/**
 * Advice from nothing but the rules. It picks the search that suits the game: {@link ChanceSearch}
 * where something is hidden, {@link SoloSolver} for one player, and otherwise {@link
 * MonteCarloTreeSearch}, with {@link ExhaustiveSearch} for proofs between two.
 */
final class GeneralSearch<S> {
  /** The share of its time that a move or a hint spends on a proof, which seldom succeeds. */
  private static final double PROVING_IN_PLAY = 0.3;

  /** The same share, where a solution is asked for. */
  private static final double PROVING_TO_SOLVE = 0.8;

  /** The tree looks first with this share, since it finds a quick win and the prover any win. */
  private static final double FIRST_LOOK = 0.1;

  private static final long MOST_PLAYOUTS_AT_FIRST = 1000;

  /** An estimate up to this is no advantage, given the noise of playouts. */
  private static final double NOT_BETTER = 0.55;

  private final Game<S> game;
  private final Rules<S> rules;

  /** Each level's solo line, kept so that no later search settles for less. */
  private final Map<Level, Plan<S>> plans = new EnumMap<>(Level.class);

  private record Plan<S>(S state, SearchResult rest) {}

  GeneralSearch(Game<S> game) {
    this.game = game;
    this.rules = game.rules();
  }

  Move choose(S visible, Budget budget) {
    SearchContext<S> context = new SearchContext<>(game, visible, budget);
    if (context.moves.size() == 1) {
      return context.moves.get(0);
    }
    List<Move> line = bestLine(context).line();
    return line.isEmpty() ? context.anyMove() : line.get(0);
  }

  Optional<Hint> hint(S visible, Budget budget) {
    Optional<Mistake> mistake = rules.mistakes(visible).stream().findFirst();
    if (mistake.isPresent()) {
      return mistake.map(broken -> Hint.withoutMove(broken.phrase()).restingOn(broken.cells()));
    }
    SearchContext<S> context = new SearchContext<>(game, visible, budget);
    // A puzzle's only move may lead round in a circle, so it is searched like any other.
    boolean puzzle = context.goal.isSolo() && !context.hidesSomething;
    if (context.moves.size() == 1 && !puzzle) {
      return Optional.of(HintTexts.onlyMove(context.moves.get(0)));
    }
    // Where something is hidden, only a solo score makes an average worth passing on.

    if (context.moves.isEmpty() || (context.hidesSomething && !context.scoredSolo)) {
      return Optional.empty();
    }
    return HintTexts.hint(context, bestLine(context), rules.status(visible));
  }

  Optional<Solution> solve(S visible, Budget budget) {
    SearchContext<S> context = new SearchContext<>(game, visible, budget);
    if (context.moves.isEmpty()) {
      Status end = rules.status(visible);
      return Optional.of(
          context.goal.isSolo()
              ? soloSolution(SearchResult.solo(List.of(), end, true))
              : Solution.of(List.of()).proven());
    }
    if (context.hidesSomething) {
      return Optional.empty();
    }
    SearchResult found = bestLine(context, PROVING_TO_SOLVE);
    if (found.line().isEmpty() && !found.proven() && !budget.isSpent()) {
      return Optional.empty();
    }
    return Optional.of(context.goal.isSolo() ? soloSolution(found) : versusSolution(found));
  }

  /**
   * Returns whether a seat stands better than a draw, in a game against others that is not over.
   */
  boolean standsBetter(S visible, int seat, Budget budget) {
    SearchContext<S> context = new SearchContext<>(game, visible, budget);
    if (context.hidesSomething && context.seat != seat) {
      return true; // Not even the opponent's moves are known, so play on.
    }
    return bestLine(context).worthTo(seat, context.seat, context.goal) > NOT_BETTER;
  }

  SearchResult bestLine(SearchContext<S> context) {
    return bestLine(context, PROVING_IN_PLAY);
  }

  private SearchResult bestLine(SearchContext<S> context, double provingShare) {
    if (!context.canBeSearched()) {
      return SearchResult.NOTHING;
    }
    if (context.hidesSomething) {
      return ChanceSearch.bestOnAverage(context, new Playouts<>(context));
    }
    return context.goal.isSolo()
        ? solo(context, provingShare)
        : context.unprovenIfSecret(versus(context, provingShare));
  }

  private SearchResult versus(SearchContext<S> context, double provingShare) {
    MonteCarloTreeSearch<S> tree = new MonteCarloTreeSearch<>(context);
    long playouts = context.limits.playouts();
    if (context.goal.seats() > 2) {
      return tree.grow(playouts, context.budget);
    }
    long firstPlayouts = Math.min(playouts / 2, MOST_PLAYOUTS_AT_FIRST);
    SearchResult first = tree.grow(firstPlayouts, context.budget.share(FIRST_LOOK));
    return first.proven()
        ? first
        : new ExhaustiveSearch<>(context, provingShare)
            .prove()
            .orElseGet(() -> tree.grow(playouts, context.budget));
  }

  private SearchResult solo(SearchContext<S> context, double provingShare) {
    Plan<S> plan = plans.get(context.budget.level());
    SearchResult known =
        plan != null && plan.state().equals(context.root) ? plan.rest() : SearchResult.NOTHING;
    // In play a win is followed as it is, so that hints come at once and lead to the end.
    Status end = known.end();
    boolean suffices =
        provingShare == PROVING_IN_PLAY && end != null && context.goal.isBest(end, 0);
    SearchResult found =
        known.proven() || suffices
            ? known
            : context.unprovenIfSecret(new SoloSolver<>(context).improve(known, provingShare));
    if (found.line().size() > 1) {
      S next = rules.play(context.root, found.line().get(0));
      plans.put(context.budget.level(), new Plan<>(next, found.afterFirstMove()));
    }
    return found;
  }

  private static Solution versusSolution(SearchResult found) {
    Solution solution = Solution.of(found.line());
    if (!found.proven()) {
      return solution;
    }
    Outcome decided = found.worth() > Goal.EVEN ? Outcome.WIN : Outcome.LOSS;
    return solution.proven().withOutcome(found.worth() == Goal.EVEN ? Outcome.DRAW : decided);
  }

  private static Solution soloSolution(SearchResult found) {
    Solution line = Solution.of(found.line());
    Solution solution = found.proven() ? line.proven() : line;
    Status end = found.end();
    if (end == null || !Goal.hasEnded(end)) {
      return solution;
    }
    if (Goal.wins(end, 0)) {
      solution = solution.withOutcome(Outcome.WIN);
    } else if (found.proven() && (end.scores().isEmpty() || found.line().isEmpty())) {
      // With scores, the best line may pass up a win.
      solution = solution.withOutcome(Outcome.LOSS);
    }
    return end.scores().isEmpty() ? solution : solution.withScore(end.scores().get(0));
  }
}
