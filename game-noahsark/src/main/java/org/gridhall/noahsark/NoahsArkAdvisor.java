package org.gridhall.noahsark;

import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.noahsark.pairing.ClearingSearch;
import org.gridhall.noahsark.pairing.ClearingSearch.Result;
import org.gridhall.noahsark.pairing.Links;
import org.gridhall.noahsark.pairing.Route;

/** Hints and solutions from a search for moves that clear the board. */
final class NoahsArkAdvisor implements Advisor<Ark> {
  @Override
  public Optional<Move> choose(Ark ark, Budget budget) {
    return ClearingSearch.of(ark.board(), budget).line().stream()
        .findFirst()
        .or(() -> anyPair(ark));
  }

  @Override
  public Optional<Hint> hint(Ark ark, Budget budget) {
    Result result = ClearingSearch.of(ark.board(), budget);
    return switch (result.verdict()) {
      case CLEARABLE ->
          result.line().stream()
              .findFirst()
              .map(
                  pair ->
                      suggest(ark, pair, "The board can still be cleared after that.").certain());
      case HOPELESS -> Optional.of(Hint.withoutMove(badNews(ark)).certain());
      case UNKNOWN ->
          anyPair(ark).map(pair -> suggest(ark, pair, "It may still lead to a dead end."));
    };
  }

  @Override
  public Optional<Solution> solve(Ark ark, Budget budget) {
    Result result = ClearingSearch.of(ark.board(), budget);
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

  private static Hint suggest(Ark ark, Move pair, String outlook) {
    String name = ark.board().at(pair.cell()).spokenName();
    String reason =
        "The %s on %s can reach the one on %s. %s"
            .formatted(name, pair.cell(), pair.lastCell(), outlook);
    return Hint.of(pair, reason).restingOn(Route.of(ark.board(), pair));
  }

  private static String badNews(Ark ark) {
    return ark.pairsAboard() == 0
        ? "This board cannot be cleared."
        : "The board can no longer be cleared. Undo a few moves, and pair the animals differently.";
  }

  private static Optional<Move> anyPair(Ark ark) {
    return new Links(ark.board()).pairs().stream().findFirst();
  }
}
