package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.othello.search.OpeningBook;
import org.gridhall.othello.search.SearchResult;

/** The opponent, the hints, the solver, the judge and the study board's engine. */
final class OthelloAdvisor implements Advisor<Position> {
  /** The rest of a hint's time is for finding its words, which is slow in a new JVM. */
  private static final double SEARCH_SHARE = 0.85;

  private final Rules<Position> rules = new OthelloRules();
  private final Engine engine = new Engine();
  private final ReviewSearch review = new ReviewSearch(engine);

  @Override
  public Optional<Move> choose(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      return moves.stream().findFirst();
    }
    Optional<Cell> choice =
        switch (budget.level()) {
          case RANDOM, EASY -> choiceOf(FixedDepthPlayer.EASY, position, budget);
          case MEDIUM -> choiceOf(FixedDepthPlayer.MEDIUM, position, budget);
          case HARD -> choiceOf(FixedDepthPlayer.HARD, position, budget);
          case BEST -> bookMove(position, budget);
        };
    return Optional.of(
        Move.of(choice.orElseGet(() -> position.cell(engine.best(position, budget).square()))));
  }

  @Override
  public Optional<Hint> hint(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      Phrase reason = Messages.get(position.canMove() ? "hint.onlySquare" : "hint.mustPass");
      return moves.stream().findFirst().map(move -> Hint.of(move, reason).certain());
    }
    SearchResult best = engine.best(position, budget.share(SEARCH_SHARE));
    return Optional.of(OthelloHintTexts.of(position, best, endsEarly(position, best, budget)));
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Position> played, Budget budget) {
    return Optional.of(review.judge(played, budget));
  }

  @Override
  public boolean reviewsBackward() {
    return true;
  }

  @Override
  public void analyse(Position position, Budget budget, Consumer<List<MoveValue>> report) {
    new MoveValues(engine, position, budget, report).deepen();
  }

  @Override
  public Optional<Solution> solve(Position position, Budget budget) {
    if (position.isOver()) {
      return Optional.of(proven(List.of(), position.margin()));
    }
    List<Move> line = new ArrayList<>();
    Position first = Engine.afterAnyPass(position, line);
    SearchResult best = engine.best(first, budget);
    if (best.margin().isEmpty()) {
      line.add(Move.of(first.cell(best.square())));
      return Optional.of(Solution.of(line));
    }
    line.addAll(engine.provenLine(first, best, budget).moves());
    return Optional.of(proven(line, (position.canMove() ? 1 : -1) * best.margin().getAsInt()));
  }

  @Override
  public void close() {
    engine.freeTable();
  }

  private Optional<Cell> choiceOf(FixedDepthPlayer player, Position position, Budget budget) {
    return player.choose(position, engine.analysis(position, budget), budget);
  }

  private static Optional<Cell> bookMove(Position position, Budget budget) {
    List<Integer> squares = OpeningBook.squares(position.grid());
    return squares.isEmpty()
        ? Optional.empty()
        : Optional.of(position.cell(position.dice(budget).pick(squares)));
  }

  /** Tells whether a solved game, played out perfectly, is won with squares left empty. */
  private boolean endsEarly(Position position, SearchResult best, Budget budget) {
    if (best.margin().orElse(0) == 0) {
      return false;
    }
    Position end = engine.provenLine(position, best, budget).end();
    return end.isOver() && end.count(Disc.NONE) > 0;
  }

  private static Solution proven(List<Move> line, int margin) {

    return Solution.of(line)
        .proven()
        .withScore(margin)
        .withOutcome(ExpectedMargin.outcomeOf(margin));
  }
}
