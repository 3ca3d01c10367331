package org.gridhall.app.play;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Budget;

/** Hands everything that comes back to the owner thread to a guard, which runs it. */
record GuardedScheduler(Scheduler inner, Consumer<Runnable> guard) implements Scheduler {
  @Override
  public void execute(Runnable task) {
    inner.execute(() -> guard.accept(task));
  }

  @Override
  public <T> Job run(
      Function<BooleanSupplier, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return inner.run(
        work,
        result -> guard.accept(() -> done.accept(result)),
        failure -> guard.accept(() -> failed.accept(failure)));
  }

  @Override
  public <T> Job analyse(Function<Budget, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return inner.analyse(
        work,
        result -> guard.accept(() -> done.accept(result)),
        failure -> guard.accept(() -> failed.accept(failure)));
  }

  @Override
  public Job after(Duration delay, Runnable action) {
    return inner.after(delay, () -> guard.accept(action));
  }

  @Override
  public long nanoTime() {
    return inner.nanoTime();
  }

  @Override
  public void dispose(Runnable closing) {
    inner.dispose(closing);
  }
}
