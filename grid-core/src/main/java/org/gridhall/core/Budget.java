package org.gridhall.core;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** What an {@link Advisor} may spend on one question. Its time runs from when it is made. */
public final class Budget {
  private final Level level;
  private final long deadline;
  private final int threads;
  private final long seed;
  private final BooleanSupplier cancelled;

  private Budget(Level level, long deadline, int threads, long seed, BooleanSupplier cancelled) {
    this.level = level;
    this.deadline = deadline;
    this.threads = threads;
    this.seed = seed;
    this.cancelled = cancelled;
  }

  /** Returns a budget of this much time, at the best level, on one thread, with seed 0. */
  public static Budget of(Duration time) {
    return new Budget(Level.BEST, System.nanoTime() + time.toNanos(), 1, 0, () -> false);
  }

  /** Returns this budget at another level. */
  public Budget withLevel(Level strength) {
    return new Budget(strength, deadline, threads, seed, cancelled);
  }

  /** Returns this budget with leave to use so many threads. */
  public Budget withThreads(int count) {
    return new Budget(level, deadline, count, seed, cancelled);
  }

  /** Returns this budget with another seed for its dice. */
  public Budget withSeed(long diceSeed) {
    return new Budget(level, deadline, threads, diceSeed, cancelled);
  }

  /** Returns a budget that is also spent once a signal, which any thread may read, says so. */
  public Budget cancelledBy(BooleanSupplier signal) {
    return new Budget(
        level, deadline, threads, seed, () -> cancelled.getAsBoolean() || signal.getAsBoolean());
  }

  /** Returns a budget that is spent after a share, from 0 to 1, of the time now left. */
  public Budget share(double share) {
    long now = System.nanoTime();
    long nanos = (long) (Math.min(1, share) * (double) Math.max(0, deadline - now));
    return new Budget(level, now + nanos, threads, seed, cancelled);
  }

  /** Returns how well to play. */
  public Level level() {
    return level;
  }

  /** Returns how many threads may work at once. */
  public int threads() {
    return threads;
  }

  /** Returns new dice from the budget's seed, with which play varies and yet repeats. */
  public Dice dice() {
    return Dice.seeded(seed);
  }

  /** Returns the time that is left, never less than none. */
  public Duration timeLeft() {
    return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
  }

  /** Returns whether to stop: the time is up, or nobody waits any more. Any thread may ask. */
  public boolean isSpent() {
    return System.nanoTime() - deadline >= 0 || cancelled.getAsBoolean();
  }
}
