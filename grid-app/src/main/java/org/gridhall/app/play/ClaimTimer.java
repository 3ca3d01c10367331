package org.gridhall.app.play;

import java.time.Duration;
import java.util.OptionalInt;
import org.gridhall.app.threads.Scheduler;

/** Counts down to when a game may be claimed from a player who has left. */
final class ClaimTimer {
  private static final Duration CLAIM_AFTER = Duration.ofMinutes(2);

  private final Scheduler scheduler;
  private OptionalInt seat = OptionalInt.empty();
  private long since;

  ClaimTimer(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Takes the seat that is keeping its opponent waiting, if any. */
  void follow(OptionalInt absent) {
    if (!absent.equals(seat)) {
      seat = absent;
      since = scheduler.nanoTime();
    }
  }

  OptionalInt seat() {
    return seat;
  }

  /** Returns the whole seconds that are left, rounded up. */
  Duration left() {
    long passed = Duration.ofNanos(scheduler.nanoTime() - since).toSeconds();
    return Duration.ofSeconds(Math.max(0, CLAIM_AFTER.toSeconds() - passed));
  }

  /** Returns whether the count has yet to be shown at its end. */
  boolean isCounting() {
    return seat.isPresent() && scheduler.nanoTime() - since < CLAIM_AFTER.plusSeconds(5).toNanos();
  }

  boolean isClaimable() {
    return seat.isPresent() && left().isZero();
  }
}
