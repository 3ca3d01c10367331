package org.gridhall.engine.search;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Asks a game's advisor, one question at a time, checks its answers, and searches where it has
 * none. States are visible ones. Never call it on the window's thread.
 */
public final class Coach<S> implements AutoCloseable {
  /** How long a hint may take, so that it shows within a second. */
  public static final Duration HINT_TIME = Duration.ofMillis(800);

  /** How long after its budget an advisor may answer, before it counts as hung. */
  private static final Duration GRACE = Duration.ofSeconds(8);

  private final Game<S> game;
  private final Referee<S> referee;
  private final GeneralSearch<S> search;
  private final MoveJudge<S> judge;
  private final GuardedAdvisor<S> advisor;

  /** The rest of the advisor's last solo solution, and the state that it begins in. */
  private @Nullable Plan<S> plan;

  private record Plan<S>(S state, Solution rest) {}

  public Coach(Game<S> game) {
    this.game = game;
    this.referee = new Referee<>(game);
    this.search = new GeneralSearch<>(game);
    this.judge = new MoveJudge<>(game, search);
    this.advisor = new GuardedAdvisor<>(game, GRACE);
  }

  /** Returns a budget of this much time on every core. */
  public static Budget budget(Duration time) {
    return Budget.of(time).withThreads(Runtime.getRuntime().availableProcessors());
  }

  /**
   * Chooses a move in a state that has one: the advisor's, its hint's, its solution's, or else the
   * search's.
   */
  public synchronized Move choose(S visible, Budget budget) {
    if (budget.level() == Level.RANDOM) {
      return budget.dice().pick(game.rules().moves(visible));
    }
    Optional<Move> advised =
        advisor.ask(
            budget,
            asked ->
                asked
                    .choose(visible, budget)
                    .or(() -> asked.hint(visible, budget).flatMap(Hint::move)));
    advised.ifPresent(move -> requireLegal(visible, move));
    // A solver knows no levels, and as an opponent it would never let a beginner win.
    boolean maySolve = isSolo() || budget.level() == Level.BEST;
    return advised
        .or(
            () ->
                maySolve
                    ? plannedSolution(visible, budget)
                        .flatMap(found -> found.line().stream().findFirst())
                    : Optional.empty())
        .orElseGet(() -> search.choose(visible, budget));
  }

  /** Returns whether a seat should take a draw: if the game is under way, and it is not ahead. */
  public synchronized boolean acceptsDraw(S visible, int seat, Budget budget) {
    Status status = game.rules().status(visible);
    if (status.isOver() || hasJustBegun(visible, seat)) {
      return false;
    }
    Optional<Boolean> advised =
        advisor.ask(budget, asked -> asked.acceptsDraw(visible, seat, budget));
    if (advised.isPresent()) {
      return advised.get();
    }
    boolean toMove = status.toMove().equals(OptionalInt.of(seat));
    Solution.Outcome winning = toMove ? Solution.Outcome.WIN : Solution.Outcome.LOSS;
    return advisor
        .ask(budget, asked -> asked.solve(visible, budget.share(0.5)))
        .flatMap(Solution::outcome)
        .map(end -> end != winning)
        .orElseGet(() -> !search.standsBetter(visible, seat, budget));
  }

  /** Returns advice for the player to move; empty if the game is over or there is none to give. */
  public synchronized Optional<Hint> hint(S visible, Budget budget) {
    if (game.rules().status(visible).isOver()) {
      return Optional.empty();
    }
    return hintByAdvisor(visible, budget)
        .or(() -> plannedSolution(visible, budget).flatMap(HintTexts::firstMove))
        .or(() -> search.hint(visible, budget));
  }

  /** Returns the hint of the game's own advisor, for a state that is not over. */
  public synchronized Optional<Hint> hintByAdvisor(S visible, Budget budget) {
    Optional<Hint> hint = advisor.ask(budget, asked -> asked.hint(visible, budget));
    hint.flatMap(Hint::move).ifPresent(move -> requireLegal(visible, move));
    return hint;
  }

  /** Returns the best line found; empty if the game has no solver and searching cannot help. */
  public synchronized Optional<Solution> solve(S visible, Budget budget) {
    return solveByAdvisor(visible, budget).or(() -> search.solve(visible, budget));
  }

  /** Returns the solution of the game's own advisor. */
  public synchronized Optional<Solution> solveByAdvisor(S visible, Budget budget) {
    return advisor.ask(budget, asked -> asked.solve(visible, budget));
  }

  /** Returns whether {@link #judge} wants a game's moves from the last to the first. */
  public synchronized boolean reviewsBackward() {
    return advisor.ask(Budget.of(Duration.ZERO), Advisor::reviewsBackward);
  }

  /** Judges a move; empty if neither the advisor nor the search can. Ask in the review's order. */
  public synchronized Optional<Judgement> judge(PlayedMove<S> played, Budget budget) {
    Optional<Judgement> judged = advisor.ask(budget, asked -> asked.judge(played, budget));
    judged.flatMap(Judgement::better).ifPresent(move -> requireLegal(played.before(), move));
    return judged.or(() -> judge.judge(played, budget));
  }

  /**
   * Reports the values of the moves, best first, and again as they get deeper. There is no report
   * if the game is over, or neither the advisor nor the search can tell.
   */
  public synchronized void analyse(S visible, Budget budget, Consumer<List<MoveValue>> report) {
    Set<Move> legal = Set.copyOf(game.rules().moves(visible));
    if (legal.isEmpty() || budget.isSpent()) {
      return;
    }
    AtomicBoolean answered = new AtomicBoolean();
    Consumer<List<MoveValue>> checked =
        values -> {
          values.stream()
              .map(MoveValue::move)
              .filter(move -> !legal.contains(move))
              .forEach(move -> requireLegal(visible, move));
          if (!values.isEmpty()) {
            answered.set(true);
            report.accept(List.copyOf(values));
          }
        };
    boolean advised =
        advisor.ask(
            budget,
            asked -> {
              asked.analyse(visible, budget, checked);
              return answered.get();
            });
    if (!advised && !budget.isSpent()) {
      new GeneralAnalysis<>(game, visible, budget, report).run();
    }
  }

  /** Returns each cell's chance, for a game that offers them. */
  public synchronized Map<Cell, Double> chances(S visible, Budget budget) {
    return Map.copyOf(advisor.ask(budget, asked -> asked.chances(visible, budget)));
  }

  @Override
  public synchronized void close() {
    advisor.close();
  }

  private boolean isSolo() {
    return game.about().seats().size() == 1;
  }

  /** A solo line is followed to its end: solving anew at each step might lead round in a circle. */
  private Optional<Solution> plannedSolution(S visible, Budget budget) {
    Optional<Solution> solution =
        plan != null && plan.state().equals(visible)
            ? Optional.of(plan.rest())
            : solveByAdvisor(visible, budget);
    plan = null;
    solution.filter(found -> !found.line().isEmpty()).ifPresent(found -> plan(visible, found));
    return solution;
  }

  private void plan(S visible, Solution solution) {
    Rules<S> rules = game.rules();
    List<Move> line = solution.line();
    requireLegal(visible, line.get(0));
    if (isSolo() && line.size() > 1 && !rules.awaitsDeal(visible)) {
      S next = rules.play(rules.imagine(visible, Dice.seeded(0)), line.get(0));
      Solution rest = Solution.of(line.subList(1, line.size()));
      rest = solution.outcome().map(rest::withOutcome).orElse(rest);
      plan = new Plan<>(rules.visibleTo(next, 0), solution.isProven() ? rest.proven() : rest);
    }
  }

  /** A state has no history, so it is compared with the usual start and with its first moves. */
  private boolean hasJustBegun(S visible, int seat) {
    Rules<S> rules = game.rules();
    S start = Start.deal(game, Map.of(), 0).state();
    Stream<Move> openings = rules.awaitsDeal(start) ? Stream.empty() : rules.moves(start).stream();
    return Stream.concat(Stream.of(start), openings.map(move -> rules.play(start, move)))
        .anyMatch(early -> rules.visibleTo(early, seat).equals(visible));
  }

  private void requireLegal(S visible, Move move) {
    if (!referee.isLegal(visible, move)) {
      throw new PluginFault(game, Text.of("plugin.illegalAdvice", move.toString()));
    }
  }
}
