package org.gridhall.samegame;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.gridhall.samegame.solver.Line;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.SearchResult;
import org.gridhall.samegame.solver.Solver;

/** Answers every question with the line that scores most. */
final class SameGameAdvisor implements Advisor<Position> {
  private static final long SOLVE_BYTES = 120L << 20;
  private static final int MEDIUM_WIDTH = 1;
  private static final int HARD_WIDTH = 30;

  /** The rest is for the wording, which is slow the first time. */
  private static final double HINT_SHARE = 0.9;

  private final Planner planner = new Planner();
  private final SameGameReviewer reviewer = new SameGameReviewer();

  @Override
  public Optional<Move> choose(Position position, Budget budget) {
    MutableBoard board = position.mutableBoard();
    return switch (budget.level()) {
      case RANDOM, EASY -> largestGroup(position);
      case MEDIUM -> firstMove(Solver.singleBeam(board, MEDIUM_WIDTH, budget));
      case HARD -> firstMove(Solver.singleBeam(board, HARD_WIDTH, budget));
      case BEST -> firstMove(planner.improve(board, List.of(), budget).line());
    };
  }

  @Override
  public Optional<Hint> hint(Position position, Budget budget) {
    SearchResult found =
        planner.improve(position.mutableBoard(), List.of(), budget.share(HINT_SHARE));
    if (found.line().steps().isEmpty()) {
      return Optional.empty();
    }
    Line.Step first = found.line().steps().get(0);
    Hint hint =
        Hint.of(Move.of(first.cell()), SameGameHintTexts.hint(position, found))
            .restingOn(position.groupAt(first.cell()));
    return Optional.of(found.proven() ? hint.certain() : hint);
  }

  @Override
  public Optional<Solution> solve(Position position, Budget budget) {
    SearchResult found = Solver.search(position.mutableBoard(), List.of(), budget, SOLVE_BYTES);
    Line line = found.line();
    Solution solution = Solution.of(line.moves()).withScore(position.points() + line.gain());
    solution = found.outcome().map(solution::withOutcome).orElse(solution);
    return Optional.of(found.proven() ? solution.proven() : solution);
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Position> played, Budget budget) {
    return Optional.of(reviewer.judge(played, budget));
  }

  @Override
  public void analyse(Position position, Budget budget, Consumer<List<MoveValue>> report) {
    new MoveValues(position, budget, report).deepen();
  }

  private static Optional<Move> largestGroup(Position position) {
    return new SameGameRules()
        .moves(position).stream()
            .max(Comparator.comparingInt(move -> position.groupAt(move.cell()).size()));
  }

  private static Optional<Move> firstMove(Line line) {
    return line.moves().stream().findFirst();
  }
}
