package org.gridhall.engine.search;

import java.time.Duration;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution.Outcome;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/**
 * Values every move from nothing but the rules. It works in rounds, each longer than the last, and
 * reports after each.
 */
final class GeneralAnalysis<S> {
  private static final Duration FIRST_ROUND = Duration.ofMillis(30);
  private static final Duration REPORT_EVERY = Duration.ofMillis(250);

  /** The share of a solo move's time that goes into a proof. */
  private static final double PROVING = 0.4;

  private final Game<S> game;
  private final SearchContext<S> context;
  private final Consumer<List<MoveValue>> report;
  private final Map<Move, SearchResult> found = new LinkedHashMap<>();

  private Duration round = FIRST_ROUND;

  GeneralAnalysis(Game<S> game, S visible, Budget budget, Consumer<List<MoveValue>> report) {
    this.game = game;
    this.context = new SearchContext<>(game, visible, budget);
    this.report = report;
  }

  void run() {
    if (!context.canBeSearched()) {
      return;
    }
    Playouts<S> playouts = new Playouts<>(context);
    if (context.hidesSomething) {
      // Where something is hidden, only a solo score makes an average worth passing on.
      if (context.scoredSolo) {
        onAverage(playouts);
      }
    } else if (!context.goal.isSolo()) {
      versus();
    } else if (!playouts.makesMistakes() && !someMoveIsAMistake()) {
      solo();
    }
  }

  /** A logic puzzle wants reasons, not values, even when a few random moves might finish it. */
  private boolean someMoveIsAMistake() {
    return context.moves.stream()
        .takeWhile(move -> !context.budget.isSpent())
        .anyMatch(
            move -> !context.rules.mistakes(context.rules.play(context.root, move)).isEmpty());
  }

  private void versus() {
    MonteCarloTreeSearch<S> tree = new MonteCarloTreeSearch<>(context);
    ExhaustiveSearch<S> prover = new ExhaustiveSearch<>(context, 1);
    while (goesOn()) {
      Budget growing = slice(round);
      do {
        tree.growEveryMove(slice(REPORT_EVERY).cancelledBy(growing::isSpent));
        tree.everyMove().forEach(this::note);
        report();
      } while (!growing.isSpent() && !allHaveEnds());
      List<Move> open = found.keySet().stream().filter(move -> !hasEnd(move)).toList();
      for (int index = 0; index < open.size() && context.goal.seats() == 2; index++) {
        Move move = open.get(index);
        prover
            .prove(move, slice(round.dividedBy(open.size())))
            .ifPresent(
                proof -> {
                  tree.settle(move, Objects.requireNonNull(proof.end()));
                  note(proof);
                });
      }
      report();
      round = round.multipliedBy(2);
    }
  }

  private void solo() {
    Map<Move, SearchResult> rests = new HashMap<>();
    Budget untilReport = slice(FIRST_ROUND);
    while (goesOn()) {
      Duration each = round.dividedBy(Math.min(context.moves.size(), 10));
      for (Move move : context.moves) {
        SearchResult known = rests.getOrDefault(move, SearchResult.NOTHING);
        if (!known.proven() && !context.budget.isSpent()) {
          SearchResult rest = after(move, known, slice(each));
          rests.put(move, rest);
          if (rest.end() != null || rest.proven()) {
            List<Move> line = Stream.concat(Stream.of(move), rest.line().stream()).toList();
            note(new SearchResult(line, rest.end(), rest.worths(), rest.proven()));
          }
        }
        if (untilReport.isSpent() && !context.budget.isSpent()) {
          report();
          untilReport = slice(REPORT_EVERY);
        }
      }
      report();
      round = round.multipliedBy(2);
    }
  }

  private SearchResult after(Move move, SearchResult known, Budget budget) {
    S next = context.play(context.root, move);
    Status status = context.rules.status(next);
    if (Goal.hasEnded(status)) {
      return SearchResult.solo(List.of(), status, true);
    }
    SearchContext<S> later =
        new SearchContext<>(game, next, budget.withSeed(context.dice.nextLong()));
    return later.unprovenIfSecret(new SoloSolver<>(later).improve(known, PROVING));
  }

  /** Every move is tried in the same imagined states. */
  private void onAverage(Playouts<S> playouts) {
    Map<Move, DoubleSummaryStatistics> scores = new HashMap<>();
    while (!context.budget.isSpent()) {
      Budget untilReport = slice(scores.isEmpty() ? FIRST_ROUND : REPORT_EVERY);
      do {
        S imagined = context.imagine();
        for (Move move : context.moves) {
          Status end = playouts.from(context.rules.play(imagined, move)).end();
          if (context.budget.isSpent()) {
            return;
          }
          scores
              .computeIfAbsent(move, first -> new DoubleSummaryStatistics())
              .accept(end.scores().get(0));
        }
      } while (!untilReport.isSpent());
      report.accept(
          context.moves.stream()
              .map(
                  move ->
                      MoveValue.of(
                              List.of(move),
                              Math.rint(Objects.requireNonNull(scores.get(move)).getAverage()))
                          .withDepth(1))
              .sorted(Comparator.comparingDouble(MoveValue::value).reversed())
              .toList());
    }
  }

  private void note(SearchResult result) {
    found.merge(result.line().get(0), result, (known, fresh) -> known.proven() ? known : fresh);
  }

  private boolean goesOn() {
    boolean done =
        context.goal.isSolo()
            ? found.values().stream().filter(SearchResult::proven).count() == context.moves.size()
            : allHaveEnds();
    return !done && !context.budget.isSpent();
  }

  private boolean allHaveEnds() {
    return context.moves.stream().allMatch(this::hasEnd);
  }

  private boolean hasEnd(Move move) {
    return found.getOrDefault(move, SearchResult.NOTHING).end() != null;
  }

  private Budget slice(Duration time) {
    return Budget.of(time).cancelledBy(context.budget::isSpent);
  }

  /** A winner hurries, and anyone else plays on. */
  private void report() {
    List<MoveValue> values =
        found.values().stream()
            .map(context::unprovenIfSecret)
            .flatMap(result -> valueOf(result).stream())
            .sorted(
                Comparator.comparingDouble((MoveValue one) -> -one.value())
                    .thenComparingInt(one -> one.value() > 0 ? one.depth() : -one.depth()))
            .toList();
    if (!values.isEmpty()) {
      report.accept(values);
    }
  }

  private Optional<MoveValue> valueOf(SearchResult result) {
    Optional<MoveValue> value =
        context.goal.isSolo() ? soloValue(result) : Optional.of(versusValue(result));
    return value.map(one -> (result.proven() ? one.exact() : one).withDepth(result.line().size()));
  }

  /** From -1 for a certain loss to 1 for a certain win. */
  private MoveValue versusValue(SearchResult result) {
    double worth = result.worth();
    MoveValue value = MoveValue.of(result.line(), 2 * worth - 1).withStanding(worth);
    Status end = result.end();
    if (!result.proven() || end == null) {
      long percent = Math.max(1, Math.min(99, Math.round(100 * worth)));
      return value.withLabel(Text.of("coach.value.percent", percent));
    }
    boolean first = end.places(context.goal.seats()).get(context.seat) == 1;
    return ending(
        value, !first ? Outcome.LOSS : Goal.wins(end, context.seat) ? Outcome.WIN : Outcome.DRAW);
  }

  /** The final score; without one, 1 for a line that wins and -1 where none does. */
  private Optional<MoveValue> soloValue(SearchResult result) {
    Status end = result.end();
    if (context.scoredSolo && end != null) {
      MoveValue value = MoveValue.of(result.line(), end.scores().get(0));
      return Optional.of(result.isSoloWin() ? value.withOutcome(Outcome.WIN) : value);
    }
    if (result.isSoloWin()) {
      return Optional.of(
          MoveValue.of(result.line(), 1)
              .withOutcome(Outcome.WIN)
              .withLabel(Text.of("coach.value.winIn", Math.min(999, result.line().size()))));
    }
    return Optional.of(ending(MoveValue.of(result.line(), -1), Outcome.LOSS))
        .filter(lost -> result.proven());
  }

  private static MoveValue ending(MoveValue value, Outcome outcome) {
    String word = outcome.name().toLowerCase(Locale.ROOT);
    return value.withOutcome(outcome).withLabel(Text.of("coach.value." + word));
  }
}
