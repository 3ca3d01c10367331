package org.gridhall.engine.conformance;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.gridhall.engine.threads.Daemons;

/**
 * Runs a game's code on a thread of its own, and gives up if it stays too long in one place. Java
 * cannot stop that thread, but it does not keep the program alive.
 */
final class Watch {
  private static final ThreadLocal<Watch> OF_THIS_THREAD = new ThreadLocal<>();

  private volatile Place place = Place.of(() -> "");
  private volatile long since = System.nanoTime();

  /** The work has not moved on in time. Its stack trace is that of the thread that is stuck. */
  static final class Overdue extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Place place;

    private Overdue(Place place, StackTraceElement[] stack) {
      this.place = place;
      setStackTrace(stack);
    }

    Place place() {
      return place;
    }
  }

  private Watch() {}

  static <T> T run(Duration patience, Supplier<T> work) throws Overdue {
    Watch watch = new Watch();
    FutureTask<T> task =
        new FutureTask<>(
            () -> {
              OF_THIS_THREAD.set(watch);
              return work.get();
            });
    Thread thread = Daemons.named("check").newThread(task);
    thread.start();
    try {
      while (true) {
        try {
          return task.get(watch.nanosLeft(patience), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
          if (watch.nanosLeft(patience) <= 0) {
            throw new Overdue(watch.place, thread.getStackTrace());
          }
        }
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      task.cancel(true);
    }
  }

  /** Does a part of the watched work, which has the whole patience to itself. */
  static <T> T visit(Place inner, Supplier<T> work) {
    Watch watch = OF_THIS_THREAD.get();
    Place outer = watch.place;
    watch.moveTo(inner);
    try {
      return work.get();
    } finally {
      watch.moveTo(outer);
    }
  }

  private void moveTo(Place next) {
    place = next;
    since = System.nanoTime();
  }

  private long nanosLeft(Duration patience) {
    return patience.toNanos() - (System.nanoTime() - since);
  }
}
