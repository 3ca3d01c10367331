package org.gridhall.launcher.window;

import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.withSettings;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.awaitility.Awaitility;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.app.threads.ThreadScheduler;
import org.gridhall.engine.threads.Daemons;

/**
 * Real threads for the window and its games, which can say when they rest, on a clock that stands
 * until it is wound.
 */
final class TestThreads {
  private final Executor pool = Executors.newCachedThreadPool(Daemons.named("test-worker"));
  private final AtomicLong nanos = new AtomicLong();
  private final AtomicLong begun = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();
  private final List<Timer> timers = new CopyOnWriteArrayList<>();

  private record Timer(long due, Runnable fire) {}

  Executor workers() {
    return counted(pool);
  }

  /** A timer fires once its time has really passed, or has been wound past. */
  Scheduler scheduler() {
    Scheduler real = new ThreadScheduler(counted(new SerialExecutor()));
    Scheduler wound =
        mock(Scheduler.class, withSettings().stubOnly().defaultAnswer(delegatesTo(real)));
    doAnswer(call -> nanos.get()).when(wound).nanoTime();
    doAnswer(call -> after(real, call.getArgument(0), call.getArgument(1)))
        .when(wound)
        .after(any(), any());
    return wound;
  }

  private Scheduler.Job after(Scheduler real, Duration delay, Runnable action) {
    AtomicBoolean spent = new AtomicBoolean();
    Runnable once =
        () -> {
          if (!spent.getAndSet(true)) {
            action.run();
          }
        };
    real.after(delay, once);
    timers.add(new Timer(nanos.get() + delay.toNanos(), () -> real.execute(once)));
    return () -> spent.set(true);
  }

  void wind(Duration time) {
    long now = nanos.addAndGet(time.toNanos());
    for (Timer timer : List.copyOf(timers)) {
      if (timer.due() <= now && timers.remove(timer)) {
        timer.fire().run();
      }
    }
  }

  /**
   * Waits until nothing runs here, nor starts when the window's thread catches up. Searches are not
   * waited for.
   */
  void awaitRest(Runnable catchUp) {
    long before;
    do {
      before = begun.get();
      Awaitility.await()
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(1))
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .atMost(Duration.ofMinutes(1))
          .until(() -> ended.get() == begun.get());
      catchUp.run();
    } while (before != begun.get());
  }

  private Executor counted(Executor executor) {
    return task -> {
      begun.incrementAndGet();
      executor.execute(
          () -> {
            try {
              task.run();
            } finally {
              ended.incrementAndGet();
            }
          });
    };
  }
}
