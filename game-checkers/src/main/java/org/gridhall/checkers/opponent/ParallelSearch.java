package org.gridhall.checkers.opponent;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.gridhall.core.Budget;

/** A search on as many threads as a budget allows. They share only their table. */
final class ParallelSearch {
  private final TranspositionTable table;
  private final Map<Integer, Search> byThread = new ConcurrentHashMap<>();

  ParallelSearch(TranspositionTable table) {
    this.table = table;
  }

  /** Finds the best of some moves on this thread, while the others fill the table. */
  SearchResult deepen(
      PositionHistory game, List<Long> moves, Budget budget, Predicate<SearchResult> enough) {
    AtomicReference<SearchResult> answer = new AtomicReference<>();
    budget
        .cancelledBy(() -> answer.get() != null)
        .onEachThread(
            (own, thread) -> {
              Search search = search(thread);
              if (thread == 0) {
                answer.set(search.deepen(game, moves, 1, own::isSpent, enough));
              } else {
                search.deepen(game, moves, 1 + thread % 2, own::isSpent, found -> false);
              }
            });
    return Objects.requireNonNull(answer.get());
  }

  private Search search(int thread) {
    Search search = byThread.get(thread);
    if (search == null) {
      search = new Search(Network.trained(), table, Search.Goal.TABLES);
      byThread.put(thread, search);
    }
    return search;
  }
}
