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

/** Advice from nothing but the rules. It picks the search that suits the game. */
final class Search<S> {
  /** The share of its time that a move or a hint spends on a proof, which seldom succeeds. */
  private static final double PROVING_IN_PLAY = 0.3;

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

  private record Plan<S>(S state, Finding rest) {}

  Search(Game<S> game) {
    this.game = game;
    this.rules = game.rules();
  }

  Move choose(S visible, Budget budget) {
    Lookahead<S> look = new Lookahead<>(game, visible, budget);
    if (look.moves.size() == 1) {
      return look.moves.get(0);
    }
    List<Move> line = find(look).line();
    return line.isEmpty() ? look.anyMove() : line.get(0);
  }

  Optional<Hint> hint(S visible, Budget budget) {
    Optional<Mistake> mistake = rules.mistakes(visible).stream().findFirst();
    if (mistake.isPresent()) {
      return mistake.map(broken -> Hint.withoutMove(broken.text()).restingOn(broken.cells()));
    }
    Lookahead<S> look = new Lookahead<>(game, visible, budget);
    if (look.moves.size() == 1) {
      return Optional.of(Hint.of(look.moves.get(0), "There is no other move.").certain());
    }
    // Where something is hidden, only a solo score makes an average worth passing on.
    boolean scored = look.goal == Goal.SOLO && !rules.status(visible).scores().isEmpty();
    if (look.moves.isEmpty() || (look.hidesSomething && !scored)) {
      return Optional.empty();
    }
    return Reasons.hint(look, find(look));
  }

  Optional<Solution> solve(S visible, Budget budget) {
    Lookahead<S> look = new Lookahead<>(game, visible, budget);
    if (look.moves.isEmpty()) {
      Status end = rules.status(visible);
      return Optional.of(
          look.goal == Goal.DUEL
              ? Solution.of(List.of()).proven()
              : soloSolution(new Finding(List.of(), end, look.goal.worth(end, 0), true)));
    }
    if (look.hidesSomething) {
      return Optional.empty();
    }
    Finding found = find(look, PROVING_TO_SOLVE);
    if (found.line().isEmpty() && !budget.isSpent()) {
      return Optional.empty();
    }
    return Optional.of(look.goal == Goal.DUEL ? duelSolution(found) : soloSolution(found));
  }

  /** Returns whether a seat stands better than a draw, in a game for two that is not over. */
  boolean standsBetter(S visible, int seat, Budget budget) {
    Lookahead<S> look = new Lookahead<>(game, visible, budget);
    if (look.hidesSomething && look.seat != seat) {
      return true; // Not even the opponent's moves are known, so play on.
    }
    double worth = find(look).worth();
    return (look.seat == seat ? worth : 1 - worth) > NOT_BETTER;
  }

  Finding find(Lookahead<S> look) {
    return find(look, PROVING_IN_PLAY);
  }

  private Finding find(Lookahead<S> look, double provingShare) {
    if (rules.awaitsDeal(look.root) || !rules.mistakes(look.root).isEmpty()) {
      return Finding.NOTHING;
    }
    if (look.hidesSomething) {
      return ChanceSearch.bestOnAverage(look, new Playouts<>(look));
    }
    return look.goal == Goal.DUEL ? look.vet(duel(look, provingShare)) : solo(look, provingShare);
  }

  private Finding duel(Lookahead<S> look, double provingShare) {
    TreeSearch<S> tree = new TreeSearch<>(look);
    long playouts = look.effort.playouts();
    long firstPlayouts = Math.min(playouts / 2, MOST_PLAYOUTS_AT_FIRST);
    Finding first = tree.grow(firstPlayouts, look.budget.share(FIRST_LOOK));
    return first.proven()
        ? first
        : new Prover<>(look, provingShare)
            .prove()
            .orElseGet(() -> tree.grow(playouts, look.budget));
  }

  private Finding solo(Lookahead<S> look, double provingShare) {
    Plan<S> plan = plans.get(look.budget.level());
    Finding known = plan != null && plan.state().equals(look.root) ? plan.rest() : Finding.NOTHING;
    Finding found = known.proven() ? known : look.vet(improve(look, known, provingShare));
    if (found.line().size() > 1) {
      S next = rules.play(look.root, found.line().get(0));
      plans.put(look.budget.level(), new Plan<>(next, found.afterFirstMove()));
    }
    return found;
  }

  private Finding improve(Lookahead<S> look, Finding known, double provingShare) {
    Playouts<S> playouts = new Playouts<>(look);
    if (playouts.breaksRules()) {
      return Finding.NOTHING;
    }
    // A solo line is worth having without a proof, so it keeps most of the time.
    return new Prover<>(look, provingShare / 2)
        .prove()
        .orElseGet(() -> new SoloSearch<>(look, playouts).improve(known));
  }

  private static Solution duelSolution(Finding found) {
    Solution solution = Solution.of(found.line());
    if (!found.proven()) {
      return solution;
    }
    Outcome decided = found.worth() > Goal.EVEN ? Outcome.WIN : Outcome.LOSS;
    return solution.proven().withOutcome(found.worth() == Goal.EVEN ? Outcome.DRAW : decided);
  }

  private static Solution soloSolution(Finding found) {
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
