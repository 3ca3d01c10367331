package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.Analyst;
import org.gridhall.othello.search.Grid;
import org.gridhall.othello.search.Verdict;

/** The opponent, the hints and the solver. */
final class OthelloAdvisor implements Advisor<Position> {
  /** While an 8 by 8 board has this many empty squares, the best level varies its play. */
  private static final int OPENING_EMPTIES = 57;

  private final Rules<Position> rules = new OthelloRules();
  private final Analyst analyst = new Analyst();

  @Override
  public Optional<Move> choose(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      return moves.stream().findFirst();
    }
    Analysis analysis = analysis(position, budget);
    return temperament(position, budget)
        .flatMap(temperament -> temperament.choose(position, analysis, budget))
        .or(() -> Optional.of(position.cell(analysis.best(budget).square())))
        .map(Move::of);
  }

  @Override
  public Optional<Hint> hint(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      String reason =
          position.canMove() ? "It is the only move." : "No disc can be placed, so you must pass.";
      return moves.stream().findFirst().map(move -> Hint.of(move, reason).certain());
    }
    return Optional.of(Reasons.of(position, analysis(position, budget).best(budget)));
  }

  @Override
  public Optional<Solution> solve(Position position, Budget budget) {
    if (rules.status(position).isOver()) {
      int lead = position.count(position.mover()) - position.count(position.mover().flipped());
      return Optional.of(
          proven(List.of(), lead + Integer.signum(lead) * position.count(Disc.NONE)));
    }
    List<Move> line = new ArrayList<>();
    Position first = afterAnyPass(position, line);
    Verdict verdict = analysis(first, budget).solve(budget);
    Move move = Move.of(first.cell(verdict.square()));
    line.add(move);
    if (verdict.margin().isEmpty()) {
      return Optional.of(Solution.of(line));
    }
    int margin = verdict.margin().getAsInt();
    playOut(rules.play(first, move), -margin, line, budget);
    return Optional.of(proven(line, position.canMove() ? margin : -margin));
  }

  @Override
  public void close() {
    analyst.forget();
  }

  /** Adds best play to a line, from a position whose margin is known. */
  private void playOut(Position start, int startMargin, List<Move> line, Budget budget) {
    Position position = start;
    while (!rules.status(position).isOver()) {
      position = afterAnyPass(position, line);
      int margin = position.mover() == start.mover() ? startMargin : -startMargin;
      OptionalInt square = analysis(position, budget).secure(margin, budget);
      if (square.isEmpty()) {
        return;
      }
      Move move = Move.of(position.cell(square.getAsInt()));
      line.add(move);
      position = rules.play(position, move);
    }
  }

  private static Position afterAnyPass(Position position, List<Move> line) {
    if (position.canMove()) {
      return position;
    }
    line.add(Move.PASS);
    return position.passed();
  }

  private static Solution proven(List<Move> line, int margin) {
    Solution.Outcome decided = margin > 0 ? Solution.Outcome.WIN : Solution.Outcome.LOSS;
    return Solution.of(line)
        .proven()
        .withScore(margin)
        .withOutcome(margin == 0 ? Solution.Outcome.DRAW : decided);
  }

  private static Optional<Temperament> temperament(Position position, Budget budget) {
    boolean opens =
        position.board().width() == 8
            && position.board().height() == 8
            && position.count(Disc.NONE) >= OPENING_EMPTIES;
    return switch (budget.level()) {
      case RANDOM, EASY -> Optional.of(Temperament.EASY);
      case MEDIUM -> Optional.of(Temperament.MEDIUM);
      case HARD -> Optional.of(Temperament.HARD);
      case BEST -> opens ? Optional.of(Temperament.OPENING) : Optional.empty();
    };
  }

  private Analysis analysis(Position position, Budget budget) {
    int width = position.board().width();
    int[] squares = new int[width * position.board().height()];
    for (int square = 0; square < squares.length; square++) {
      Disc disc = position.board().at(square % width, square / width);
      if (disc != Disc.NONE) {
        squares[square] = disc == position.mover() ? 1 : -1;
      }
    }
    return analyst.of(new Grid(width, squares), budget);
  }
}
