package org.gridhall.app.threads;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.engine.threads.Daemons;

/** A scheduler on real threads, none of which keeps the program alive. */
public class ThreadScheduler implements Scheduler {
  private static final ExecutorService WORKERS =
      Executors.newCachedThreadPool(Daemons.named("worker"));

  private final Executor owner;

  /** Delivers results through an executor that runs them on the owner thread. */
  public ThreadScheduler(Executor owner) {
    this.owner = owner;
  }

  @Override
  public void execute(Runnable task) {
    owner.execute(task);
  }

  @Override
  public <T> Job run(
      Function<BooleanSupplier, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    AtomicBoolean cancelled = new AtomicBoolean();
    Future<?> running =
        WORKERS.submit(
            () -> {
              try {
                T result = work.apply(cancelled::get);
                deliver(cancelled, () -> done.accept(result));
              } catch (RuntimeException | Error e) {
                deliver(cancelled, () -> failed.accept(e));
              }
            });
    return () -> {
      cancelled.set(true);
      running.cancel(true);
    };
  }

  @Override
  public Job after(Duration delay, Runnable action) {
    AtomicBoolean cancelled = new AtomicBoolean();
    CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
        .execute(() -> deliver(cancelled, action));
    return () -> cancelled.set(true);
  }

  private void deliver(AtomicBoolean cancelled, Runnable action) {
    if (!cancelled.get()) {
      owner.execute(
          () -> {
            if (!cancelled.get()) {
              action.run();
            }
          });
    }
  }
}
