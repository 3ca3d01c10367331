package org.gridhall.engine.table;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridhall.core.Status;
import org.gridhall.core.Timing;

/**
 * A game's playing time. It stands until it is given a source of time, and then counts while the
 * game is in play, nobody has paused it and the computer is awake.
 */
public final class GameClock {
  /** A clock that nobody read for this long was asleep; some systems count that time. */
  private static final long SLEEP_NANOS = Duration.ofSeconds(5).toNanos();

  private Timing timing;
  private LongSupplier nanoTime = () -> 0;
  private long elapsed;
  private long lastRead;
  private boolean inPlay;
  private boolean paused;
  private boolean held;

  GameClock(Timing timing) {
    this.timing = timing;
  }

  /** Takes a monotonic source of time. From now on, read the clock at least once a second. */
  public void start(LongSupplier source) {
    catchUp();
    nanoTime = source;
    lastRead = source.getAsLong();
  }

  public Timing timing() {
    return timing;
  }

  public boolean isRunning() {
    return inPlay && !paused && !held;
  }

  public boolean isPaused() {
    return paused;
  }

  public void setPaused(boolean pause) {
    catchUp();
    paused = pause;
  }

  /** Stops the clock without a pause, which would hide the board, as while a seat is empty. */
  public void setHeld(boolean hold) {
    catchUp();
    held = hold;
  }

  /** Returns the time played, which never passes a countdown's limit. */
  public Duration elapsed() {
    long now = nanoTime.getAsLong();
    if (isRunning() && now - lastRead <= SLEEP_NANOS) {
      elapsed += now - lastRead;
    }
    lastRead = now;
    Duration time = Duration.ofNanos(elapsed);
    return timing.limit().filter(limit -> limit.compareTo(time) < 0).orElse(time);
  }

  /** Sets the clock, as when a save is replayed. */
  public void setElapsed(Duration time) {
    elapsed = time.toNanos();
    lastRead = nanoTime.getAsLong();
  }

  public Optional<Duration> timeLeft() {
    return timing.limit().map(limit -> limit.minus(elapsed()));
  }

  /** Returns how much of a countdown has passed in whole seconds, from 0 to 1; 0 without one. */
  public double shareUsed() {
    return timing
        .limit()
        .map(limit -> (double) elapsed().toSeconds() / (double) Math.max(1, limit.toSeconds()))
        .orElse(0.0);
  }

  void setTiming(Timing other) {
    timing = other;
  }

  void setInPlay(boolean playing) {
    catchUp();
    inPlay = playing;
  }

  /** Adds a countdown's bonus to the score of a solo game that is won. */
  Status withBonus(Status status) {
    if (timing.bonusPerSecond() == 0 || status.winner().isEmpty() || status.scores().size() != 1) {
      return status;
    }
    int bonus = (int) timeLeft().orElse(Duration.ZERO).toSeconds() * timing.bonusPerSecond();
    return status.withScores(status.scores().get(0) + bonus);
  }

  /** Counts the time up to now, before the clock starts or stops. */
  private void catchUp() {
    setElapsed(elapsed());
  }
}
