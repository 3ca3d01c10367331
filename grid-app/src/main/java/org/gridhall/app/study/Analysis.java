package org.gridhall.app.study;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.MoveValue;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The engine at work on one position after another. What it knows is always of the last position
 * that it was given.
 */
final class Analysis<S> {
  /** Longer than a held key takes to repeat, so that positions that fly by start no search. */
  private static final Duration SETTLING = Duration.ofMillis(50);

  private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);

  private final Coach<S> coach;
  private final Scheduler scheduler;
  private Scheduler.Job job = Scheduler.Job.NONE;
  private Search search = new Search();

  /** All that belongs to one position. Only the newest report is touched by other threads. */
  private static final class Search {
    final AtomicReference<@Nullable List<MoveValue>> unread = new AtomicReference<>();
    volatile boolean hasReported;
    List<MoveValue> values = List.of();
    Optional<Hint> hint = Optional.empty();
    Text failure = Text.EMPTY;
    boolean done;

    void read() {
      values = Objects.requireNonNullElse(unread.getAndSet(null), values);
    }
  }

  Analysis(Game<S> game, Scheduler scheduler) {
    this.coach = new Coach<>(game);
    this.scheduler = scheduler;
  }

  void begin(S visible) {
    job.cancel();
    Search fresh = new Search();
    search = fresh;
    job = scheduler.after(SETTLING, () -> job = start(visible, fresh));
  }

  /** Returns the moves' values, best first. */
  List<MoveValue> values() {
    return search.values;
  }

  /** Returns the reasoning for a position that has no values, such as a logic puzzle's. */
  Optional<Hint> hint() {
    return search.hint;
  }

  Text failure() {
    return search.failure;
  }

  boolean isDone() {
    return search.done;
  }

  void close() {
    job.cancel();
    scheduler.dispose(coach::close);
  }

  private Scheduler.Job start(S visible, Search own) {
    return scheduler.analyse(
        budget -> {
          coach.analyse(visible, budget, values -> report(own, values));
          return own.hasReported || budget.isSpent()
              ? Optional.<Hint>empty()
              : coach.hint(visible, Budget.of(Coach.HINT_TIME).cancelledBy(budget::isSpent));
        },
        hint -> {
          own.read();
          own.hint = hint;
          own.done = true;
        },
        failure -> {
          own.failure = Faults.explain(failure);
          own.done = true;
        });
  }

  private void report(Search own, List<MoveValue> values) {
    if (own.unread.getAndSet(values) == null) {
      scheduler.after(own.hasReported ? BETWEEN_REPORTS : Duration.ZERO, own::read);
    }
    own.hasReported = true;
  }
}
