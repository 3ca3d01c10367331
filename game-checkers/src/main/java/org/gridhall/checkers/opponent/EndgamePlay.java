package org.gridhall.checkers.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Plays the positions of the {@link EndgameTables} perfectly. The tables tell who wins but not how,
 * so the kings' steps up to the next capture or man's move are solved on the spot. That takes in
 * the game's own past: what is left of the 40 moves, and the positions that may not arise again.
 */
final class EndgamePlay {
  /** The last analysis, which later moves use again, or finish if its time ran out. */
  private @Nullable RetrogradeAnalysis analysis;

  private List<Set<Pieces>> analysedRepeats = List.of();

  /** Returns those of some moves that the tables hold to be the best, the game's past aside. */
  static List<Long> soundMoves(Pieces pieces, List<Long> moves) {
    int best = moves.stream().mapToInt(ply -> result(pieces, ply)).max().orElseThrow();
    return moves.stream().filter(ply -> result(pieces, ply) == best).toList();
  }

  /** Returns the best of some {@link #soundMoves} with its proven result; empty if time ran out. */
  Optional<SearchResult> best(PositionHistory game, List<Long> moves, Budget budget) {
    Pieces pieces = game.now();
    if (result(pieces, moves.get(0)) == 0) {
      long testing =
          moves.stream().max(Comparator.comparing(ply -> traps(pieces, ply))).orElseThrow();
      return Optional.of(new SearchResult(List.of(testing), 0, 1, true));
    }
    int turn = analysis != null && analysis.holds(1, pieces) ? 1 : 0;
    RetrogradeAnalysis steps = analysis(game, turn);
    if (moves.stream().anyMatch(pieces::isQuiet) && !steps.solve(budget::isSpent)) {
      return Optional.empty();
    }
    List<Long> line = line(steps, turn, pieces, moves);
    int score = score(steps, turn, pieces, line.get(0));
    return Optional.of(
        score == 0 || Score.plies(score) > game.pliesLeft()
            ? new SearchResult(line.subList(0, 1), 0, 1, true)
            : new SearchResult(line, score, line.size()));
  }

  private RetrogradeAnalysis analysis(PositionHistory game, int turn) {
    List<Set<Pieces>> repeats = List.of(new HashSet<>(), new HashSet<>());
    List<Pieces> positions = game.positions();
    for (int at = 0; at < positions.size(); at++) {
      if (game.isRepeated(at)) {
        repeats.get((turn + positions.size() - 1 - at) % 2).add(positions.get(at));
      }
    }
    if (analysis == null || !analysis.holds(turn, game.now()) || !repeats.equals(analysedRepeats)) {
      Pieces first = turn == 0 ? game.now() : game.now().turned();
      analysis = new RetrogradeAnalysis(first, EndgameTables::result);
      analysedRepeats = repeats;
      for (int each = 0; each < repeats.size(); each++) {
        for (Pieces pieces : repeats.get(each)) {
          analysis.markDrawn(each, pieces);
        }
      }
    }
    return analysis;
  }

  /** Follows the best moves up to a capture or a man's move. Among equals it captures the most. */
  private static List<Long> line(
      RetrogradeAnalysis steps, int turn, Pieces pieces, List<Long> moves) {
    Comparator<Long> byScore = Comparator.comparing(ply -> score(steps, turn, pieces, ply));
    long ply = moves.stream().max(byScore.thenComparing(Ply::captures)).orElseThrow();
    List<Long> line = new ArrayList<>(List.of(ply));
    int score = score(steps, turn, pieces, ply);
    if (score != 0 && Score.plies(score) > 1) {
      Pieces next = pieces.after(ply);
      line.addAll(line(steps, 1 - turn, next, next.moves()));
    }
    return line;
  }

  private static int score(RetrogradeAnalysis steps, int turn, Pieces pieces, long ply) {
    if (!pieces.isQuiet(ply)) {
      return result(pieces, ply) * (Score.TABLE_WIN - 1);
    }
    Pieces next = pieces.after(ply);
    return -steps.result(1 - turn, next) * (Score.TABLE_WIN - 1 - steps.distance(1 - turn, next));
  }

  /** Ranks a drawing move by the share of the replies that lose, and a gift of a piece last. */
  private static double traps(Pieces pieces, long ply) {
    Pieces next = pieces.after(ply);
    List<Long> replies = next.moves();
    long losing = replies.stream().filter(reply -> result(next, reply) < 0).count();
    return (double) losing / replies.size() - (next.mustCapture() ? 1 : 0);
  }

  private static int result(Pieces pieces, long ply) {
    return -EndgameTables.result(pieces.after(ply));
  }
}
