package org.gridhall.engine.table;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Playing time, on a monotonic source. It counts only while it runs and the computer is awake. */
public final class GameClock {
  /** A watched clock that nobody read for this long was asleep; some systems count that time. */
  private static final long SLEEP_NANOS = Duration.ofSeconds(5).toNanos();

  private final LongSupplier nanoTime;
  private long elapsed;
  private long lastRead;
  private boolean running;
  private boolean watched;

  public GameClock(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Returns a clock that never advances, for searches and the command line. */
  public static GameClock stopped() {
    return new GameClock(() -> 0);
  }

  public Duration elapsed() {
    long now = nanoTime.getAsLong();
    if (running && !(watched && now - lastRead > SLEEP_NANOS)) {
      elapsed += now - lastRead;
    }
    lastRead = now;
    return Duration.ofNanos(elapsed);
  }

  public boolean isRunning() {
    return running;
  }

  /** Promises that the clock is read at least once a second, which lets it notice a sleep. */
  public void watch() {
    watched = true;
  }

  void set(Duration time) {
    elapsed = time.toNanos();
    lastRead = nanoTime.getAsLong();
  }

  void run(boolean run) {
    set(elapsed());
    running = run;
  }
}
