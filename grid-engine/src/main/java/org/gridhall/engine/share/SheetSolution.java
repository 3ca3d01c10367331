package org.gridhall.engine.share;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.review.TableSolver;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * What a sheet's last page says of one puzzle.
 *
 * @param solved the finished board, where that is the answer
 * @param moves the line to play, where the board that it leaves would tell nothing
 */
record SheetSolution<S>(Text remark, Optional<S> solved, List<String> moves) {
  private static final Duration TIME = Duration.ofSeconds(1);

  static <S> SheetSolution<S> of(Table<S> puzzle) {
    if (puzzle.status().isOver()) {
      return none("share.sheet.over");
    }
    try (Coach<S> coach = new Coach<>(puzzle.game())) {
      Solution solution =
          TableSolver.solve(puzzle, coach, Coach.budget(TIME)).orElse(Solution.of(List.of()));
      return from(solution, puzzle);
    }
  }

  private static <S> SheetSolution<S> from(Solution solution, Table<S> puzzle) {
    Table<S> table = puzzle.copy();
    solution.line().forEach(table::play);
    Status end = table.game().rules().status(table.state());
    boolean solo = table.game().about().seats().size() == 1;
    if (solo && end.scores().isEmpty()) {
      if (end.winner().isEmpty()) {
        boolean impossible = solution.outcome().equals(Optional.of(Solution.Outcome.LOSS));
        return none(impossible ? "share.sheet.impossible" : "share.sheet.unsolved");
      }
      Text remark = solution.count().orElse(1) > 1 ? Text.of("share.sheet.several") : Text.EMPTY;
      return new SheetSolution<>(remark, Optional.of(table.visible()), List.of());
    }
    List<String> moves =
        table.played().stream().skip(puzzle.played().size()).map(RecordedMove::text).toList();
    if (moves.isEmpty()) {
      return none("share.sheet.unsolved");
    }
    Text worth = Text.of(solution.isProven() ? "share.sheet.best" : "share.sheet.bestFound");
    Text remark =
        solo
            ? Text.of("share.sheet.scoredLine", worth, end.scores().get(0))
            : Text.of("share.sheet.line", worth);
    return new SheetSolution<>(remark, Optional.empty(), moves);
  }

  private static <S> SheetSolution<S> none(String key) {
    return new SheetSolution<>(Text.of(key), Optional.empty(), List.of());
  }
}
