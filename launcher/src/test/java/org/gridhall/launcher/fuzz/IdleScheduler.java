package org.gridhall.launcher.fuzz;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.app.threads.Scheduler;

/** Runs a game's tasks on the caller's thread, and never deals or thinks. */
public final class IdleScheduler implements Scheduler {
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    if (tasks.size() == 1) {
      for (; !tasks.isEmpty(); tasks.remove()) {
        tasks.element().run();
      }
    }
  }

  @Override
  public <T> Job run(
      Function<BooleanSupplier, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return Job.NONE;
  }

  @Override
  public Job after(Duration delay, Runnable action) {
    return Job.NONE;
  }

  @Override
  public long nanoTime() {
    return 0;
  }
}
