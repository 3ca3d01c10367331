package org.gridhall.net.room;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs tasks one at a time and in order on shared pools, taking turns with the other rooms. */
final class SerialExecutor implements Executor {
  private record Task(Runnable work, Executor pool) {}

  private final Executor quick;
  private final Executor slow;
  private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();

  SerialExecutor(Executor quick, Executor slow) {
    this.quick = quick;
    this.slow = slow;
  }

  @Override
  public void execute(Runnable work) {
    add(new Task(work, quick));
  }

  /** Runs work that waits for the disk where it holds up no other room's moves. */
  void executeSlow(Runnable work) {
    add(new Task(work, slow));
  }

  private void add(Task task) {
    tasks.add(task);
    if (waiting.getAndIncrement() == 0) {
      startNext();
    }
  }

  private void startNext() {
    Task next = tasks.remove();
    next.pool()
        .execute(
            () -> {
              try {
                next.work().run();
              } finally {
                if (waiting.decrementAndGet() > 0) {
                  startNext();
                }
              }
            });
  }
}
