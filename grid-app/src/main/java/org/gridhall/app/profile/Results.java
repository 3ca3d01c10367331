package org.gridhall.app.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some finished games of one kind, and the rankings and statistics that they add up to.
 *
 * @param all the games, oldest first
 */
public record Results(List<ListedGame> all) {
  public static final int PLACES = 10;

  private static final Comparator<ListedGame> BEST_FIRST =
      Comparator.<ListedGame>comparingInt(result -> -result.score().orElse(0))
          .thenComparingInt(result -> result.byMoves() ? result.moves() : 0)
          .thenComparing(ListedGame::time)
          .thenComparing(ListedGame::date);

  public Results where(Predicate<ListedGame> test) {
    return new Results(all.stream().filter(test).toList());
  }

  /** Returns the whole games that were played with these options. */
  public Results withOptions(Map<String, String> options) {
    return where(result -> result.options().equals(options) && !result.isDailyProblem());
  }

  /** Adds the abandoned puzzles, which count as lost until they are won. */
  public Results withAbandoned(List<ListedGame> unfinished) {
    Stream<ListedGame> abandoned = unfinished.stream().filter(ListedGame::isAbandoned);
    return new Results(
        Stream.concat(all.stream(), abandoned)
            .sorted(Comparator.comparing(ListedGame::date))
            .toList());
  }

  /**
   * Ranks solo games: by score where they keep one, and otherwise the wins by their moves or their
   * time.
   */
  public List<ListedGame> topTen(boolean assisted) {
    return all.stream()
        .filter(result -> result.players().size() == 1 && result.isAssisted() == assisted)
        .filter(result -> result.score().isPresent() || result.isWin())
        .sorted(BEST_FIRST)
        .limit(PLACES)
        .toList();
  }

  public int wins() {
    return where(ListedGame::isWin).all.size();
  }

  public int draws() {
    return where(ListedGame::isDraw).all.size();
  }

  /** Counts the games that a lone person lost; a game between two people has no such side. */
  public int losses() {
    return where(result -> result.ownSeat().isPresent() && !result.isWin() && !result.isDraw())
        .all
        .size();
  }

  /** Returns the share of a lone person's games that they won, from 0 to 1. */
  public OptionalDouble winRate() {
    return own().mapToInt(result -> result.isWin() ? 1 : 0).average();
  }

  public int currentStreak() {
    return streaks().reduce(0, (earlier, later) -> later);
  }

  public int longestStreak() {
    return streaks().max().orElse(0);
  }

  /** Gives the length of the run of wins after each game. */
  private IntStream streaks() {
    IntStream.Builder streaks = IntStream.builder();
    int run = 0;
    for (ListedGame result : own().toList()) {
      run = result.isWin() ? run + 1 : 0;
      streaks.add(run);
    }
    return streaks.build();
  }

  private Stream<ListedGame> own() {
    return all.stream().filter(result -> result.ownSeat().isPresent());
  }
}
