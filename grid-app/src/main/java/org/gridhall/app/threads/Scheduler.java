package org.gridhall.app.threads;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.core.Budget;

/**
 * Slow work and timers for one owner thread. Results arrive on that thread, and never after the job
 * was cancelled there, so a late answer cannot reach a game that has moved on.
 */
public interface Scheduler {
  /** Work or a timer that is under way. */
  interface Job {
    Job NONE = () -> {};

    void cancel();
  }

  /** Runs a task on the owner thread, after those that are waiting there. Any thread may ask. */
  void execute(Runnable task);

  /**
   * Does work on another thread. It learns of a cancellation from the signal that it is given, and
   * by an interrupt.
   */
  <T> Job run(Function<BooleanSupplier, T> work, Consumer<T> done, Consumer<Throwable> failed);

  /**
   * Like {@link #run}, for a search that would go on for as long as it may. Its budget says for how
   * long, and on how many threads: here until it is cancelled, on all cores but the screen's.
   */
  default <T> Job analyse(Function<Budget, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    return run(
        cancelled ->
            work.apply(Budget.of(Duration.ofDays(1)).withThreads(threads).cancelledBy(cancelled)),
        done,
        failed);
  }

  /** Runs an action on the owner thread after a delay. Any thread may ask. */
  Job after(Duration delay, Runnable action);

  /** Returns the monotonic time by which the delays are measured. */
  default long nanoTime() {
    return System.nanoTime();
  }

  /** Closes something on another thread, since that may wait for work that is still under way. */
  default void dispose(Runnable closing) {
    run(
        cancelled -> {
          closing.run();
          return closing;
        },
        closed -> {},
        failure -> {});
  }
}
