package org.gridhall.othello.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.gridhall.core.Budget;

/** Runs one search on several threads, which help each other through their table. */
final class Race {
  private Race() {}

  /** Returns the first result once all threads have stopped; none, if the budget ran out. */
  static <T> Optional<T> run(Budget budget, int threads, Function<Budget, T> search) {
    AtomicReference<Optional<T>> first = new AtomicReference<>(Optional.empty());
    Budget untilWon = budget.cancelledBy(() -> first.getAcquire().isPresent());
    Runnable runner =
        () ->
            OutOfTime.unless(() -> search.apply(untilWon)).map(Optional::of).ifPresent(first::set);
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      helpers.add(CompletableFuture.runAsync(runner, Race::start));
    }
    runner.run();
    helpers.forEach(CompletableFuture::join);
    return first.getAcquire();
  }

  private static void start(Runnable helper) {
    Thread thread = new Thread(helper, "Othello search");
    thread.setDaemon(true);
    thread.start();
  }
}
