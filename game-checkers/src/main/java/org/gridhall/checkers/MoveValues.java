package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.gridhall.checkers.opponent.EndgameTables;
import org.gridhall.checkers.opponent.Engine;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;

/** Values every legal move of a position in men, each a ply deeper in turn. */
final class MoveValues {
  private static final double MAN = 100;

  /** The value of a proven win, in men: more than any lead on the board. */
  private static final int WIN = 100;

  /** The score of a win in the tables, until it is known to fit into the moves that are left. */
  private static final int UNSOLVED_LEAD = 500;

  /** A search to a lesser depth is over before other threads could help. */
  private static final int SHARED_DEPTH = 12;

  private static final int DEEPEST = 60;

  private final Engine engine;
  private final Position position;
  private final PositionHistory game;
  private final List<SearchResult> results = new ArrayList<>();

  MoveValues(Engine engine, Position position) {
    this.engine = engine;
    this.position = position;
    this.game = Bitboards.history(position).withRepeatsOnly();
  }

  /** Reports until every move is proven or the budget is spent. */
  void run(Budget budget, Consumer<List<MoveValue>> report) {
    // The first answer waits for nothing, not even for an ending to be solved.
    for (long ply : game.now().moves()) {
      results.add(search(ply, 1, budget.share(0)));
    }
    report.accept(values());
    for (int depth = 2; depth <= DEEPEST && !budget.isSpent(); depth++) {
      for (int at = 0; at < results.size() && !budget.isSpent(); at++) {
        SearchResult known = results.get(at);
        if (!known.isProven()) {
          SearchResult found = search(known.best(), depth, budget);
          results.set(at, found.isProven() || found.depth() >= depth ? found : known);
          report.accept(values());
        }
      }
    }
  }

  private SearchResult search(long ply, int depth, Budget budget) {
    SearchResult result =
        engine.best(
            game,
            List.of(ply),
            depth < SHARED_DEPTH ? budget.withThreads(1) : budget,
            found -> found.isProven() || found.depth() >= depth);
    if (result.isProven() || !EndgameTables.cover(game.now())) {
      return result;
    }
    int lead = -EndgameTables.result(game.now().after(ply)) * UNSOLVED_LEAD;
    return new SearchResult(result.line(), lead, result.depth(), false);
  }

  private List<MoveValue> values() {
    // A ring's two directions are two moves with one result.
    List<MoveValue> values = new ArrayList<>();
    for (SearchResult found :
        results.stream().sorted(Comparator.comparing(SearchResult::score).reversed()).toList()) {
      List<Move> line = new ArrayList<>(new ExpectedLine(position, found).moves());
      line.set(
          0,
          position.moves().stream()
              .filter(move -> Bitboards.ply(position.mover(), move) == found.best())
              .filter(move -> values.stream().noneMatch(value -> value.move().equals(move)))
              .findFirst()
              .orElseThrow());
      values.add(value(line, found));
    }
    return values;
  }

  private static MoveValue value(List<Move> line, SearchResult found) {
    double men = found.isDecisive() ? WIN * Integer.signum(found.score()) : found.score() / MAN;
    MoveValue value =
        MoveValue.of(line, men).withDepth(found.depth()).withStanding(found.standing());
    return found
        .outcome()
        .map(end -> value.exact().withOutcome(end).withLabel(label(found)))
        .orElseGet(() -> value.withLabel(String.format(Locale.ROOT, "%+.2f", men)));
  }

  private static String label(SearchResult proven) {
    return proven.isDraw() ? "Draw" : proven.score() > 0 ? "Win" : "Loss";
  }
}
