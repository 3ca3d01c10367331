package org.gridhall.othello.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.gridhall.core.Budget;

/** Answers the questions about a board of any size. */
final class GridAnalysis implements Analysis {
  private final Grid grid;
  private final TranspositionTable table;

  GridAnalysis(Grid grid, TranspositionTable table) {
    this.grid = grid;
    this.table = table;
  }

  @Override
  public Deepening among(List<Integer> squares) {
    return new GridDeepening(grid, squares.stream().mapToInt(grid::cellOf).toArray(), table);
  }

  @Override
  public List<Integer> line(SearchResult result) {
    Grid board = grid.copy();
    int[] found = new int[board.empties()];
    List<Integer> line = new ArrayList<>();
    int side = Grid.OWN;
    int cell = grid.cellOf(result.square());
    while (cell != TranspositionTable.NO_MOVE && line.size() < result.depth()) {
      line.add(grid.squareOf(cell));
      board.play(cell, side);
      side = board.moves(-side, found) == 0 ? side : -side;
      cell = TranspositionTable.move(table.find(board.key(side)));
    }
    return line;
  }

  @Override
  public OptionalInt moveSecuring(int margin, Budget budget) {
    SearchResult best = new GridDeepening(grid, moves(), table).finish(budget);
    return best.margin().isPresent() ? OptionalInt.of(best.square()) : OptionalInt.empty();
  }

  @Override
  public List<ScoredMove> scoreEach(int depth, Budget budget) {
    GridSearch search =
        new GridSearch(grid, new TranspositionTable(14), new BusyPositions(), budget);
    return OutOfTime.unless(
            () -> Arrays.stream(moves()).mapToObj(cell -> scored(search, cell, depth)).toList())
        .orElse(List.of());
  }

  private ScoredMove scored(GridSearch search, int cell, int depth) {
    int score =
        search.after(
            cell, Grid.OWN, depth, -TranspositionTable.INFINITY, TranspositionTable.INFINITY);
    return new ScoredMove(grid.squareOf(cell), score);
  }

  private int[] moves() {
    int[] found = new int[grid.empties()];
    return Arrays.copyOf(found, grid.moves(Grid.OWN, found));
  }
}
