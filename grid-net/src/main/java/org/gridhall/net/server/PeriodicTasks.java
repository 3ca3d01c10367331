package org.gridhall.net.server;

import java.time.Duration;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.gridhall.engine.threads.Daemons;

/** Work that comes back at intervals. Each task has a thread, so a slow disk delays no other. */
final class PeriodicTasks implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(0, Daemons.named("task"));
  private final Consumer<Text> warnings;

  PeriodicTasks(Consumer<Text> warnings) {
    this.warnings = warnings;
  }

  /** Does a task now, and again after each pause. */
  void every(Duration pause, Runnable task) {
    timer.setCorePoolSize(timer.getCorePoolSize() + 1);
    var unused =
        timer.scheduleWithFixedDelay(
            () -> Faults.run(task, failure -> warnings.accept(Faults.explain(failure))),
            0,
            pause.toNanos(),
            TimeUnit.NANOSECONDS);
  }

  /** Waits for the tasks that are under way. An interrupt would close the files that they write. */
  @Override
  public void close() {
    timer.shutdown();
    try {
      timer.awaitTermination(PATIENCE.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
