package org.gridhall.othello;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.Deepening;
import org.gridhall.othello.search.SearchResult;

/** Values each legal move by a search of its own. The searches take their steps in turn. */
final class MoveValues {
  private final Engine engine;
  private final Position position;
  private final Budget budget;
  private final Consumer<List<MoveValue>> report;
  private final Map<Move, MoveValue> values = new HashMap<>();

  /** The position itself, or the one after its pass. */
  private final Position searched;

  private final Analysis analysis;

  MoveValues(Engine engine, Position position, Budget budget, Consumer<List<MoveValue>> report) {
    this.engine = engine;
    this.position = position;
    this.budget = budget;
    this.report = report;
    this.searched = position.canMove() ? position : position.passed();
    this.analysis = engine.analysis(searched, budget);
  }

  /** Reports until every value is exact or the time is up. */
  void deepen() {
    List<Integer> squares = searched.squares();
    List<Deepening> searches =
        position.canMove()
            ? squares.stream().map(square -> analysis.among(List.of(square))).toList()
            : List.of(analysis.among(squares));
    List<Deepening> open = new ArrayList<>(searches);
    while (!open.isEmpty()) {
      open.sort(Comparator.comparingDouble(search -> -search.result().discs()));
      open.removeIf(search -> !step(search));
    }
  }

  private boolean step(Deepening search) {
    if (!search.deepen(budget)) {
      return false;
    }
    MoveValue value = value(search.result());
    values.put(value.move(), value);
    report.accept(
        values.values().stream()
            .sorted(
                Comparator.comparingDouble((MoveValue each) -> -each.value())
                    .thenComparing(each -> each.move().toString()))
            .toList());
    return true;
  }

  private MoveValue value(SearchResult result) {
    ExpectedMargin value = ExpectedMargin.of(result);
    List<Move> line =
        value.exact()
            ? engine.provenLine(searched, result, budget).moves()
            : engine.line(searched, analysis.line(result));
    if (!position.canMove()) {
      value = value.aPlyEarlier();
      line = Stream.concat(Stream.of(Move.PASS), line.stream()).toList();
    }
    MoveValue estimate =
        MoveValue.of(line, value.discs())
            .withDepth(value.depth())
            .withStanding(value.standing(position));
    return switch (result.proof()) {
      case NONE -> estimate;
      case OUTCOME -> estimate.withOutcome(value.outcome());
      case EXACT -> estimate.withOutcome(value.outcome()).exact();
    };
  }
}
