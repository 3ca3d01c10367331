package org.gridhall.noahsark;

import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.BLUNDER;
import static org.gridhall.core.Judgement.Verdict.GOOD;
import static org.gridhall.noahsark.NoahsArkTexts.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.gridhall.noahsark.NoahsArkHintTexts.Obstacle;
import org.gridhall.noahsark.pairing.ClearingPlan;
import org.gridhall.noahsark.pairing.ClearingSearch;
import org.gridhall.noahsark.pairing.ClearingSearch.Clearability;
import org.gridhall.noahsark.pairing.ClearingSearch.Result;
import org.gridhall.noahsark.pairing.Reachability;
import org.jspecify.annotations.Nullable;

/** Hints, solutions and verdicts from a search for moves that clear the board. */
final class NoahsArkAdvisor implements Advisor<Position> {
  /**
   * Paths are slow to find on a large board, so only the closest few pairs have theirs compared.
   */
  private static final int SHORTLIST = 12;

  /** The latest way to clear a board, which a second search might not find again. */
  private @Nullable ClearingPlan clearing;

  /** The latest board that a review found to be unclearable. */
  private @Nullable Reachability unclearable;

  @Override
  public Optional<Move> choose(Position position, Budget budget) {
    return search(position.waiting(), budget).line().stream()
        .findFirst()
        .or(() -> anyPair(position));
  }

  @Override
  public Optional<Hint> hint(Position position, Budget budget) {
    Reachability board = position.waiting();
    Result result = search(board, budget);

    return switch (result.clearability()) {
      case CLEARABLE ->
          nearestOpen(board, result.line())
              .map(pair -> suggest(board, pair, NoahsArkHintTexts.safety(board, pair)).certain());
      case UNCLEARABLE -> Optional.of(deadEnd(position));
      case UNKNOWN -> anyPair(position).map(pair -> suggest(board, pair, text("unsure.hint")));
    };
  }

  @Override
  public Optional<Solution> solve(Position position, Budget budget) {
    Result result = search(position.waiting(), budget);
    Solution solution = Solution.of(result.line());
    return Optional.of(
        switch (result.clearability()) {
          case CLEARABLE ->
              solution
                  .withOutcome(Solution.Outcome.WIN)
                  .withScore(position.scoreAfter(result.line().size()))
                  .proven();
          case UNCLEARABLE -> solution.withOutcome(Solution.Outcome.LOSS).proven();
          case UNKNOWN -> solution;
        });
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Position> played, Budget budget) {
    if (played.previous().isEmpty()) {
      learnFromTheGame(played);
    }
    Reachability before = played.before().waiting();
    Reachability after = played.after().waiting();
    Clearability outlook =
        before.equals(unclearable)
            ? Clearability.UNCLEARABLE
            : search(after, budget).clearability();
    return Optional.of(
        switch (outlook) {
          case CLEARABLE -> safe(played);
          case UNCLEARABLE -> lost(played, budget).withStanding(0);
          case UNKNOWN -> Judgement.of(GOOD, text("unsure.verdict"));
        });
  }

  private Result search(Reachability board, Budget budget) {
    Optional<List<Move>> rest = Optional.ofNullable(clearing).flatMap(way -> way.restFor(board));
    if (rest.isPresent()) {
      return new Result(Clearability.CLEARABLE, rest.get());
    }
    Result result = ClearingSearch.of(board, budget);
    if (result.clearability() == Clearability.CLEARABLE) {
      clearing = new ClearingPlan(board, result.line());
    }
    return result;
  }

  /** A game that cleared the board proves each of its own moves, however large the board. */
  private void learnFromTheGame(PlayedMove<Position> first) {
    List<Move> line = first.restOfGame();
    Reachability start = first.before().waiting();
    if (2 * line.size() == start.count()) {
      clearing = new ClearingPlan(start, line);
    }
  }

  private static Judgement safe(PlayedMove<Position> played) {
    boolean cleared = played.after().waiting().count() == 0;
    return Judgement.of(BEST, text(cleared ? "verdict.last" : "verdict.safe"))
        .restingOn(routeOnBoard(played.before().waiting(), played.move()))
        .withStanding(1);
  }

  /**
   * Judges a pair after which the board is unclearable. It is blamed only if the board was
   * clearable before.
   */
  private Judgement lost(PlayedMove<Position> played, Budget budget) {
    Reachability before = played.before().waiting();
    Result earlier =
        before.equals(unclearable)
            ? new Result(Clearability.UNCLEARABLE, List.of())
            : search(before, budget);
    unclearable = played.after().waiting();
    return switch (earlier.clearability()) {
      case CLEARABLE -> blunder(played, earlier.line());
      case UNCLEARABLE -> Judgement.of(GOOD, text("verdict.alreadyLost"));
      case UNKNOWN -> Judgement.of(GOOD, text("unsure.since"));
    };
  }

  private static Judgement blunder(PlayedMove<Position> played, List<Move> line) {
    Reachability board = played.before().waiting();
    List<Move> rightPartners =
        line.stream()
            .filter(pair -> !Collections.disjoint(pair.cells(), played.move().cells()))
            .toList();
    Move better =
        nearestOpen(board, rightPartners).or(() -> nearestOpen(board, line)).orElseThrow();
    Phrase advice =
        rightPartners.contains(better)
            ? NoahsArkHintTexts.safeWay(board.board(), better)
            : NoahsArkHintTexts.safeWay(board.board(), better, rightPartners.get(0));
    Obstacle obstacle = NoahsArkHintTexts.obstacle(played.after().waiting());
    return Judgement.of(
            BLUNDER, Phrase.sentences(text("verdict.blunder", obstacle.clause()), advice))
        .withBetter(better)
        .restingOn(obstacle.cells().isEmpty() ? routeOnBoard(board, better) : obstacle.cells());
  }

  private static Hint deadEnd(Position position) {
    Obstacle obstacle = NoahsArkHintTexts.obstacle(position.waiting());
    String news = position.pairsAboard() == 0 ? "deadEnd.start" : "deadEnd.later";
    return Hint.deadEnd(text(news, obstacle.clause())).restingOn(obstacle.cells());
  }

  private static Hint suggest(Reachability board, Move pair, Phrase outlook) {
    return Hint.of(pair, Phrase.sentences(NoahsArkHintTexts.link(board, pair), outlook))
        .restingOn(routeOnBoard(board, pair));
  }

  /** Returns the pair that is easiest to see, of those that can be taken now. */
  private static Optional<Move> nearestOpen(Reachability board, List<Move> pairs) {
    return pairs.stream()
        .filter(board::joins)
        .sorted(Comparator.comparingInt(NoahsArkAdvisor::span))
        .limit(SHORTLIST)
        .map(pair -> Map.entry(pair, board.route(pair).size()))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private static List<Cell> routeOnBoard(Reachability board, Move pair) {
    return board.route(pair).stream().filter(board.board()::contains).toList();
  }

  /** Returns how many steps across and down part a pair. */
  private static int span(Move pair) {
    return Math.abs(pair.cell().column() - pair.lastCell().column())
        + Math.abs(pair.cell().row() - pair.lastCell().row());
  }

  private static Optional<Move> anyPair(Position position) {
    return position.waiting().pairs().stream().findFirst();
  }
}
