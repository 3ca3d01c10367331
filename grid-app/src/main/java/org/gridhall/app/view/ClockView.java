package org.gridhall.app.view;

import java.time.Duration;
import java.util.List;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The clock as it stood when the view was sent. While it runs, a screen counts on by itself.
 *
 * @param limit null without a countdown
 * @param timed whether the time is part of the result
 * @param paused whether a timed game waits for its player
 * @param seats each seat's own countdown, to be shown in place of this; mostly none
 */
public record ClockView(
    long millis,
    @Nullable Long limit,
    boolean running,
    boolean timed,
    boolean paused,
    boolean over,
    List<Seat> seats) {
  private static final long HURRY_MILLIS = 10_000;

  /** One seat's clock, in milliseconds. */
  public record Seat(long left, boolean running) {
    public ClockView countdown() {
      return new ClockView(0, left, running, true, false, false, List.of());
    }
  }

  /** Returns how long after a moment its face changes. */
  public long untilChange(long later) {
    return limit != null
        ? Math.floorMod(left(limit, later) - 1, 1000) + 2
        : 1001 - elapsed(later) % 1000;
  }

  /** Returns the clock's face, so long after the view came. */
  public Text face(long later) {
    if (limit != null) {
      // A countdown shows 0:00 only when it has run out; after a win, the seconds that score.
      return Times.seconds(Duration.ofMillis(left(limit, later) + (over ? 0 : 999)));
    }
    Duration time = Duration.ofMillis(elapsed(later));
    return over && timed ? Times.hundredths(time) : Times.seconds(time);
  }

  /** Returns the clock as it stands so much later. */
  public ClockView after(long later) {
    return new ClockView(
        elapsed(later),
        limit,
        running,
        timed,
        paused,
        over,
        seats.stream()
            .map(
                seat -> new Seat(Math.max(0, seat.left - (seat.running ? later : 0)), seat.running))
            .toList());
  }

  public boolean isRunningOut(long later) {
    return limit != null && left(limit, later) <= HURRY_MILLIS;
  }

  public long elapsed(long later) {
    return millis + (running ? later : 0);
  }

  private long left(long whole, long later) {
    return Math.max(0, whole - elapsed(later));
  }
}
