package org.gridhall.net.room;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.app.threads.Scheduler;

/** Never deals and never thinks, so that an input always takes the same course. */
final class QueueScheduler implements Scheduler {
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  void runTasks() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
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
  public void execute(Runnable task) {
    tasks.add(task);
  }

  @Override
  public long nanoTime() {
    return 0;
  }
}
