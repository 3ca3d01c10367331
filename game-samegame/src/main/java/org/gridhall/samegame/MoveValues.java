package org.gridhall.samegame;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.samegame.solver.SearchResult;
import org.gridhall.samegame.solver.Solver;

/** Finds the best final score after each move, in rounds that each take twice as long. */
final class MoveValues {
  private static final Duration FIRST_SEARCH = Duration.ofMillis(1);

  /** The largest boards have thousands of moves, each with a line as long. */
  private static final int LONGEST_LINE = 120;

  private final Position position;
  private final Budget budget;
  private final Dice dice;
  private final Consumer<List<MoveValue>> report;
  private final Map<Move, MoveValue> values = new HashMap<>();

  MoveValues(Position position, Budget budget, Consumer<List<MoveValue>> report) {
    this.position = position;
    this.budget = budget;
    this.dice = budget.dice();
    this.report = report;
  }

  /** Reports until every value is exact or the time is up. */
  void deepen() {
    List<Move> open = new SameGameRules().moves(position);
    for (Duration time = FIRST_SEARCH; !open.isEmpty(); time = time.multipliedBy(2)) {
      for (Move move : open) {
        values.merge(move, search(move, time), MoveValues::better);
        report.accept(bestFirst().toList());
        if (budget.isSpent()) {
          return;
        }
      }
      open = bestFirst().filter(value -> !value.isExact()).map(MoveValue::move).toList();
    }
  }

  private MoveValue search(Move move, Duration time) {
    Position next = position.without(move.cell());
    Budget share =
        Budget.of(time)
            .withThreads(budget.threads())
            .withSeed(dice.nextLong())
            .cancelledBy(budget::isSpent);
    SearchResult found = Solver.search(next.mutableBoard(), List.of(), share, Planner.BYTES);
    List<Move> line =
        Stream.concat(Stream.of(move), found.line().moves().stream()).limit(LONGEST_LINE).toList();
    MoveValue value =
        MoveValue.of(line, next.points() + found.line().gain())
            .withDepth(1 + found.line().steps().size());
    value = found.outcome().map(value::withOutcome).orElse(value);
    return found.proven() ? value.exact() : value;
  }

  private Stream<MoveValue> bestFirst() {
    return values.values().stream()
        .sorted(
            Comparator.comparingDouble((MoveValue each) -> -each.value())
                .thenComparing(each -> each.move().cell()));
  }

  private static MoveValue better(MoveValue known, MoveValue found) {
    return found.value() >= known.value() ? found : known;
  }
}
