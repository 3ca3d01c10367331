package org.gridhall.engine.search;

import java.util.Optional;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** Puts a search's result into a player's words, and claims no more than was found. */
final class HintTexts {
  private HintTexts() {}

  static Optional<Hint> hint(SearchContext<?> context, SearchResult found, Status now) {
    Status end = found.end();
    if (context.goal.isSolo() && end != null) {
      return end.scores().isEmpty() ? puzzle(found) : scored(found, end, now);
    }
    return found.line().stream()
        .findFirst()
        .map(move -> context.hidesSomething ? of(move, "coach.hint.average") : versus(move, found));
  }

  /** Makes a hint of a solver's line, for a game that has no words of its own for it. */
  static Optional<Hint> firstMove(Solution solution) {
    boolean wins =
        solution.isProven() && solution.outcome().equals(Optional.of(Solution.Outcome.WIN));
    return solution.line().stream()
        .findFirst()
        .map(move -> wins ? of(move, "coach.hint.winning").certain() : of(move, "coach.hint.best"));
  }

  static Hint onlyMove(Move move) {
    return of(move, "coach.onlyMove").certain();
  }

  private static Hint versus(Move move, SearchResult found) {
    if (!found.proven()) {
      return of(move, "coach.hint.tried");
    }
    if (found.worth() < Goal.EVEN) {
      return of(move, "coach.hint.allLose");
    }
    if (found.worth() == Goal.EVEN) {
      return of(move, "coach.hint.draw").certain();
    }
    return of(move, found.line().size() == 1 ? "coach.hint.winsNow" : "coach.hint.forcesWin")
        .certain();
  }

  private static Optional<Hint> puzzle(SearchResult found) {
    if (!found.isSoloWin()) {
      return Optional.of(Hint.deadEnd(Text.of("coach.hint.deadEnd")))
          .filter(news -> found.proven());
    }
    Move move = found.line().get(0);
    int length = found.line().size();
    if (length == 1) {
      return Optional.of(of(move, "coach.hint.winsNow").certain());
    }
    return Optional.of(
        found.proven()
            ? of(move, "coach.hint.shortest", length).certain()
            : of(move, "coach.hint.someWin", length));
  }

  /** A line that neither ends the game nor adds to the score could be followed for ever. */
  private static Optional<Hint> scored(SearchResult found, Status end, Status now) {
    int score = end.scores().get(0);
    if (!Goal.hasEnded(end) && now.scores().stream().anyMatch(present -> score <= present)) {
      return Optional.empty();
    }
    Move move = found.line().get(0);
    return Optional.of(
        found.proven()
            ? of(move, "coach.hint.bestScore", score).certain()
            : of(move, "coach.hint.foundScore", score));
  }

  private static Hint of(Move move, String key, Object... arguments) {
    return Hint.of(move, Text.of(key, arguments));
  }
}
