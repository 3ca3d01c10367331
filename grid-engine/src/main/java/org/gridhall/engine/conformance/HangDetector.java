package org.gridhall.engine.conformance;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.gridhall.engine.text.Text;
import org.gridhall.engine.threads.Watchdog;

/** Runs a game's code on a thread of its own, and knows where that hangs. */
final class HangDetector {
  private static final ThreadLocal<HangDetector> CURRENT = new ThreadLocal<>();

  private volatile CheckLocation location = CheckLocation.of(() -> Text.EMPTY);

  /** Work that is given up is interrupted, and may then move on from where it hung. */
  private CheckLocation seenAt = location;

  private final AtomicBoolean moved = new AtomicBoolean();

  /** The work has not moved on in time. Its stack trace is that of the thread that is stuck. */
  static final class Hang extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient CheckLocation location;

    private Hang(CheckLocation location, StackTraceElement[] stack) {
      this.location = location;
      setStackTrace(stack);
    }

    CheckLocation location() {
      return location;
    }
  }

  private HangDetector() {}

  static <T> T run(Duration patience, Supplier<T> work) throws Hang {
    HangDetector detector = new HangDetector();
    Callable<T> watched =
        () -> {
          CURRENT.set(detector);
          return work.get();
        };
    try {
      return Watchdog.run("check", watched, patience, detector::look);
    } catch (TimeoutException e) {
      throw new Hang(detector.seenAt, e.getStackTrace());
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  /** Does a part of the watched work, which has the whole patience to itself. */
  static <T> T visit(CheckLocation inner, Supplier<T> work) {
    HangDetector detector = CURRENT.get();
    CheckLocation outer = detector.location;
    detector.moveTo(inner);
    try {
      return work.get();
    } finally {
      detector.moveTo(outer);
    }
  }

  /** Returns whether the work has moved since the last look. */
  private boolean look() {
    seenAt = location;
    return moved.getAndSet(false);
  }

  private void moveTo(CheckLocation next) {
    location = next;
    moved.set(true);
  }
}
