package org.gridhall.othello.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.core.Budget;

/** Deepens a search of a board of any size until it is exact or the time is up. */
final class GridAnalysis implements Analysis {
  /** Estimates this near the end cost more than playing the game out. */
  private static final int PLAYED_OUT = 10;

  private final Grid grid;
  private final Table table;

  GridAnalysis(Grid grid, Table table) {
    this.grid = grid;
    this.table = table;
  }

  @Override
  public Verdict best(Budget budget) {
    int anyMove = new GridSearch(grid, table, budget).moves(Grid.OWN)[0];
    Verdict best = Verdict.guessed(grid.squareOf(anyMove), 0);
    while (best.margin().isEmpty() && best.depth() < GridSearch.DEEPEST) {
      boolean nearEnd = best.depth() > 1 && best.depth() + PLAYED_OUT >= grid.empties();
      int depth = nearEnd ? GridSearch.DEEPEST : best.depth() + 1;
      Optional<Verdict> deeper = OutOfTime.unless(() -> search(depth, budget));
      if (deeper.isEmpty()) {
        break;
      }
      best = deeper.get();
    }
    return best;
  }

  @Override
  public Verdict solve(Budget budget) {
    return best(budget);
  }

  @Override
  public OptionalInt secure(int margin, Budget budget) {
    Verdict best = best(budget);
    return best.margin().isPresent() ? OptionalInt.of(best.square()) : OptionalInt.empty();
  }

  @Override
  public List<Pick> rate(int depth, Budget budget) {
    GridSearch search = new GridSearch(grid, new Table(14), budget);
    return OutOfTime.unless(
            () ->
                Arrays.stream(search.moves(Grid.OWN))
                    .mapToObj(cell -> rated(search, cell, depth))
                    .toList())
        .orElse(List.of());
  }

  private Pick rated(GridSearch search, int cell, int depth) {
    int score = search.after(cell, Grid.OWN, depth, -Table.INFINITY, Table.INFINITY);
    return new Pick(grid.squareOf(cell), score);
  }

  private Verdict search(int depth, Budget budget) {
    GridSearch search = new GridSearch(grid, table, budget);
    Pick pick = search.pick(depth);
    return search.isExact()
        ? new Verdict(pick.square(), depth, OptionalInt.of(GridSearch.marginOf(pick.score())))
        : Verdict.guessed(pick.square(), Math.min(depth, grid.empties()));
  }
}
