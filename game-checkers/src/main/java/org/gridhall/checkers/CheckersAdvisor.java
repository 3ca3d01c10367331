package org.gridhall.checkers;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.checkers.opponent.Engine;
import org.gridhall.checkers.opponent.FixedDepthPlayer;
import org.gridhall.checkers.opponent.OpeningBook;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.jspecify.annotations.Nullable;

/** The opponent at each level, the hints, the solver, the judge and the answer to a draw offer. */
final class CheckersAdvisor implements Advisor<Position> {
  /** A side that stands better by this much, about a quarter of a man, plays on. */
  private static final int PROMISING = 25;

  /** The rest of a hint's time is for finding its words, which is slow in a new JVM. */
  private static final double SEARCH_SHARE = 0.85;

  /** A search of no more processor time than this sees as far with the small table. */
  private static final Duration SHORT_SEARCH = Duration.ofSeconds(2);

  private final CheckersRules rules = new CheckersRules();
  private final ReviewSearch review = new ReviewSearch();
  private @Nullable Engine engine;
  private int tableBits;

  @Override
  public Optional<Move> choose(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      return moves.stream().findFirst();
    }
    PositionHistory game = Bitboards.history(position);
    long ply =
        switch (budget.level()) {
          case RANDOM, EASY -> new FixedDepthPlayer(1, 80, 0.2).choose(game, budget);
          case MEDIUM -> new FixedDepthPlayer(3, 30, 0.25).choose(game, budget);
          case HARD -> new FixedDepthPlayer(6, 8, 0.16).choose(game, budget);
          case BEST -> chooseBest(game, budget);
        };
    return Optional.of(Bitboards.move(position, ply));
  }

  @Override
  public Optional<Hint> hint(Position position, Budget budget) {
    List<Move> moves = rules.moves(position);
    if (moves.size() <= 1) {
      return moves.stream().findFirst().map(CheckersHintTexts::forOnlyMove);
    }
    SearchResult found =
        freshEngine(budget).play(Bitboards.history(position), budget.share(SEARCH_SHARE));
    return Optional.of(CheckersHintTexts.forBest(position, found));
  }

  @Override
  public Optional<Solution> solve(Position position, Budget budget) {
    return prove(position, budget).map(found -> solution(position, found));
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Position> played, Budget budget) {
    return Optional.of(
        new CheckersReviewer(
                played.before(), review.compare(engine(Engine.LARGE_TABLE), played, budget))
            .judge());
  }

  @Override
  public boolean reviewsBackward() {
    return true;
  }

  @Override
  public void analyse(Position position, Budget budget, Consumer<List<MoveValue>> report) {
    new MoveValues(freshEngine(budget), position).run(budget, report);
  }

  @Override
  public Optional<Boolean> acceptsDraw(Position position, int seat, Budget budget) {
    int sign = seat == position.mover().seat() ? 1 : -1;
    return prove(position, budget).map(found -> sign * found.score() < PROMISING);
  }

  @Override
  public void close() {
    engine = null;
  }

  private long chooseBest(PositionHistory game, Budget budget) {
    List<Long> book = OpeningBook.moves(game.now());
    if (!book.isEmpty()) {
      return budget.dice().pick(book);
    }
    Engine kept = engine(Engine.LARGE_TABLE);
    kept.age();
    return kept.play(game, budget).best();
  }

  private Optional<SearchResult> prove(Position position, Budget budget) {
    if (rules.status(position).isOver()) {
      return Optional.empty();
    }
    PositionHistory game = Bitboards.history(position);
    return Optional.of(
        freshEngine(budget).best(game, game.now().moves(), budget, SearchResult::isProven));
  }

  private static Solution solution(Position start, SearchResult found) {
    Solution line = Solution.of(new ExpectedLine(start, found).moves());
    return found.outcome().map(end -> line.withOutcome(end).proven()).orElse(line);
  }

  /** The table serves this question alone, so a short one, such as a hint, needs little of it. */
  private Engine freshEngine(Budget budget) {
    boolean isShort = budget.timeLeft().multipliedBy(budget.threads()).compareTo(SHORT_SEARCH) <= 0;
    Engine fresh = engine(isShort ? Engine.SMALL_TABLE : Engine.LARGE_TABLE);
    fresh.clear();
    return fresh;
  }

  private Engine engine(int leastTableBits) {
    if (engine == null || tableBits < leastTableBits) {
      engine = new Engine(leastTableBits);
      tableBits = leastTableBits;
    }
    return engine;
  }
}
