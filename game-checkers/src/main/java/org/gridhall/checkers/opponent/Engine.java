package org.gridhall.checkers.opponent;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.gridhall.core.Budget;
import org.jspecify.annotations.Nullable;

/** The opponent at full strength: the endgame tables where they reach, and elsewhere the search. */
public final class Engine {
  /** The size of a table of 8 MB. */
  public static final int SMALL_TABLE = 18;

  /** The size of a table of 32 MB. */
  public static final int LARGE_TABLE = 20;

  /** The rest of the time is left for a search, in case an ending is not solved. */
  private static final double ENDGAME_SHARE = 0.7;

  /** How far to look for the end of a game that the tables have decided: some 20 ms. */
  private static final int FINISH_NODES = 100_000;

  private static final int FINISH_TABLE_BITS = 16;

  private final TranspositionTable table;
  private final ParallelSearch search;
  private final EndgamePlay endgame = new EndgamePlay();
  private @Nullable Search finish;

  /** Takes {@link #SMALL_TABLE} or {@link #LARGE_TABLE}. */
  public Engine(int tableBits) {
    table = new TranspositionTable(tableBits);
    search = new ParallelSearch(table);
  }

  /** Forgets what was found: an earlier win may lead through what would now be a repetition. */
  public void clear() {
    table.clear();
  }

  /** Lets what was found so far give way to what the next position needs. */
  public void age() {
    table.age();
  }

  /** Finds a move in a game that is not over. It goes on past a first win for a shorter one. */
  public SearchResult play(PositionHistory game, Budget budget) {
    return best(
        game,
        game.now().moves(),
        budget,
        found -> found.isDecisive() && found.depth() >= Score.plies(found.score()));
  }

  /** Finds the best of some legal moves, deeper and deeper until that is enough or time is up. */
  public SearchResult best(
      PositionHistory game, List<Long> moves, Budget budget, Predicate<SearchResult> enough) {
    List<Long> candidates = moves;
    Optional<SearchResult> solved = Optional.empty();
    if (EndgameTables.cover(game.now())) {
      candidates = EndgamePlay.soundMoves(game.now(), moves);
      solved = endgame.best(game, candidates, budget.share(ENDGAME_SHARE));
    }
    SearchResult found =
        solved.isPresent() ? solved.get() : search.deepen(game, candidates, budget, enough);
    return found.isDecisive() && !found.reachesEnd()
        ? finished(game, candidates, found, budget)
        : found;
  }

  /** Prefers a line to the game's end: the tables' way to win may give up pieces without need. */
  private SearchResult finished(
      PositionHistory game, List<Long> moves, SearchResult decided, Budget budget) {
    if (finish == null) {
      finish =
          new Search(Network.trained(), new TranspositionTable(FINISH_TABLE_BITS), Search.Goal.END);
    }
    Search toEnd = finish;
    toEnd.clearTable();
    SearchResult found =
        toEnd.deepen(
            game,
            moves,
            1,
            () -> toEnd.nodes() >= FINISH_NODES || budget.isSpent(),
            best -> best.isDecisive() && best.depth() >= best.pliesToEnd());
    return found.isDecisive() ? found : decided;
  }
}
