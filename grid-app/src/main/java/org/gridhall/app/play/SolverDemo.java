package org.gridhall.app.play;

import java.time.Duration;
import org.gridhall.app.threads.Scheduler;

/** Plays hint after hint for a person to watch, until they step in or no hint has a move. */
final class SolverDemo {
  /** The first reasons stay long enough to be read; then a long game gathers pace. */
  private static final double FIRST_PAUSE_MILLIS = 1400;

  private static final double LEAST_PAUSE_MILLIS = 250;
  private static final double QUICKENING = 0.9;

  private enum Phase {
    OFF,
    ASKING,
    SHOWING,
    MOVING
  }

  private final Turns<?> turns;
  private final Hints<?> hints;
  private final Runnable pressHint;
  private final Scheduler scheduler;
  private Phase phase = Phase.OFF;
  private Scheduler.Job timer = Scheduler.Job.NONE;
  private double pauseMillis;
  private int version;
  private int jumps;

  SolverDemo(Turns<?> turns, Hints<?> hints, Runnable pressHint, Scheduler scheduler) {
    this.turns = turns;
    this.hints = hints;
    this.pressHint = pressHint;
    this.scheduler = scheduler;
  }

  boolean isRunning() {
    return phase != Phase.OFF;
  }

  void start() {
    stop();
    hints.clear();
    pauseMillis = FIRST_PAUSE_MILLIS;
    jumps = turns.jumps();
    ask();
  }

  void stop() {
    timer.cancel();
    phase = Phase.OFF;
  }

  void follow() {
    if (phase == Phase.OFF || turns.isDealing()) {
      return;
    }
    boolean moved = version != turns.version();
    if (!turns.awaits(0) || jumps != turns.jumps()) {
      stop();
    } else if (moved && phase == Phase.MOVING) {
      ask();
    } else if (moved || (!hints.isWorking() && hints.move().isEmpty())) {
      stop();
    } else if (phase == Phase.ASKING && hints.move().isPresent()) {
      phase = Phase.SHOWING;
      timer =
          scheduler.after(
              Duration.ofMillis((long) pauseMillis),
              () -> {
                phase = Phase.MOVING;
                pressHint.run();
              });
      pauseMillis = Math.max(LEAST_PAUSE_MILLIS, pauseMillis * QUICKENING);
    }
  }

  private void ask() {
    phase = Phase.ASKING;
    version = turns.version();
    pressHint.run();
  }
}
