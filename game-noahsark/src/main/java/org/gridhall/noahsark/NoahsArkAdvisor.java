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
import org.gridhall.noahsark.pairing.ClearingSearch.Result;
import org.gridhall.noahsark.pairing.ClearingSearch.Verdict;
import org.gridhall.noahsark.pairing.Reachability;
import org.jspecify.annotations.Nullable;

/** Hints, solutions and verdicts from a search for moves that clear the board. */
final class NoahsArkAdvisor implements Advisor<Ark> {
  /** Paths are dear on a large board, so only the closest few pairs have theirs compared. */
  private static final int SHORTLIST = 12;

  /** The latest way to clear a board, which a second search might not find again. */
  private @Nullable ClearingPlan clearing;

  /** The latest board that a review found to be past saving. */
  private @Nullable Reachability hopeless;

  @Override
  public Optional<Move> choose(Ark ark, Budget budget) {
    return search(ark.waiting(), budget).line().stream().findFirst().or(() -> anyPair(ark));
  }

  @Override
  public Optional<Hint> hint(Ark ark, Budget budget) {
    Reachability board = ark.waiting();
    Result result = search(board, budget);

    return switch (result.verdict()) {
      case CLEARABLE ->
          nearestOpen(board, result.line())
              .map(pair -> suggest(board, pair, NoahsArkHintTexts.safety(board, pair)).certain());
      case HOPELESS -> Optional.of(deadEnd(ark));
      case UNKNOWN -> anyPair(ark).map(pair -> suggest(board, pair, text("unsure.hint")));
    };
  }

  @Override
  public Optional<Solution> solve(Ark ark, Budget budget) {
    Result result = search(ark.waiting(), budget);
    Solution solution = Solution.of(result.line());
    return Optional.of(
        switch (result.verdict()) {
          case CLEARABLE ->
              solution
                  .withOutcome(Solution.Outcome.WIN)
                  .withScore(ark.scoreAfter(result.line().size()))
                  .proven();
          case HOPELESS -> solution.withOutcome(Solution.Outcome.LOSS).proven();
          case UNKNOWN -> solution;
        });
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Ark> played, Budget budget) {
    if (played.previous().isEmpty()) {
      learnFromTheGame(played);
    }
    Reachability before = played.before().waiting();
    Reachability after = played.after().waiting();
    Verdict outlook = before.equals(hopeless) ? Verdict.HOPELESS : search(after, budget).verdict();
    return Optional.of(
        switch (outlook) {
          case CLEARABLE -> safe(played);
          case HOPELESS -> lost(played, budget).withStanding(0);
          case UNKNOWN -> Judgement.of(GOOD, text("unsure.verdict"));
        });
  }

  private Result search(Reachability board, Budget budget) {
    Optional<List<Move>> rest = Optional.ofNullable(clearing).flatMap(way -> way.restFor(board));
    if (rest.isPresent()) {
      return new Result(Verdict.CLEARABLE, rest.get());
    }
    Result result = ClearingSearch.of(board, budget);
    if (result.verdict() == Verdict.CLEARABLE) {
      clearing = new ClearingPlan(board, result.line());
    }
    return result;
  }

  /** A game that cleared the board proves each of its own moves, however large the board. */
  private void learnFromTheGame(PlayedMove<Ark> first) {
    List<Move> line = first.restOfGame();
    Reachability start = first.before().waiting();
    if (2 * line.size() == start.count()) {
      clearing = new ClearingPlan(start, line);
    }
  }

  private static Judgement safe(PlayedMove<Ark> played) {
    boolean cleared = played.after().waiting().count() == 0;
    return Judgement.of(BEST, text(cleared ? "verdict.last" : "verdict.safe"))
        .restingOn(routeOnBoard(played.before().waiting(), played.move()))
        .withStanding(1);
  }

  /**
   * Judges a pair after which the board is hopeless. It is blamed only if there was hope before.
   */
  private Judgement lost(PlayedMove<Ark> played, Budget budget) {
    Reachability before = played.before().waiting();
    Result earlier =
        before.equals(hopeless) ? new Result(Verdict.HOPELESS, List.of()) : search(before, budget);
    hopeless = played.after().waiting();
    return switch (earlier.verdict()) {
      case CLEARABLE -> blunder(played, earlier.line());
      case HOPELESS -> Judgement.of(GOOD, text("verdict.alreadyLost"));
      case UNKNOWN -> Judgement.of(GOOD, text("unsure.since"));
    };
  }

  private static Judgement blunder(PlayedMove<Ark> played, List<Move> line) {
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

  private static Hint deadEnd(Ark ark) {
    Obstacle obstacle = NoahsArkHintTexts.obstacle(ark.waiting());
    String news = ark.pairsAboard() == 0 ? "deadEnd.start" : "deadEnd.later";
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

  private static Optional<Move> anyPair(Ark ark) {
    return ark.waiting().pairs().stream().findFirst();
  }
}
