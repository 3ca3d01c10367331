package org.gridhall.engine.table;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.Move;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Each seat's thinking time in a game for several.
 *
 * @param minutes for the whole game; 0 for no clocks
 * @param increment the seconds that each move adds
 */
public record TimeControl(int minutes, int increment) {
  public static final TimeControl NONE = new TimeControl(0, 0);
  public static final int MOST = 180;
  private static final Pattern TEXT = Pattern.compile("([0-9]{1,3})\\+([0-9]{1,3})");

  /** The computer keeps this back for the moves that cost more than they were given. */
  private static final Duration RESERVE = Duration.ofSeconds(15);

  private static final int MOVES_TO_PLAN_FOR = 30;
  private static final Duration LEAST_THOUGHT = Duration.ofMillis(5);

  /**
   * Reads minutes and seconds such as {@code 5+3}; null stands for no clocks.
   *
   * @throws org.gridhall.core.BadInputException if they are anything else
   */
  public static TimeControl parse(@Nullable String text) {
    if (text == null) {
      return NONE;
    }
    Matcher parts = TEXT.matcher(text);
    TimeControl read =
        parts.matches()
            ? new TimeControl(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
            : NONE;
    if (!read.isOn() || Math.max(read.minutes, read.increment) > MOST) {
      throw Text.of("game.badClock", MOST).refusal();
    }
    return read;
  }

  public boolean isOn() {
    return minutes > 0;
  }

  /** Returns what {@link #parse} reads. */
  public @Nullable String text() {
    return isOn() ? minutes + "+" + increment : null;
  }

  /** Returns how long the computer may think about a move, with so much time left. */
  public Duration thinkingTime(Duration left) {
    Duration share = left.minus(RESERVE).dividedBy(MOVES_TO_PLAN_FOR).plusSeconds(increment);
    Duration safe = Collections.min(List.of(share, left.dividedBy(4)));
    return Collections.max(List.of(safe, LEAST_THOUGHT));
  }

  /** A move's record has the game's time, so each seat's follows from the moves alone. */
  Duration left(int seat, List<RecordedMove> played, boolean toMove, Duration elapsed) {
    long left = Duration.ofMinutes(minutes).toMillis();
    long turnBegan = 0;
    for (RecordedMove move : played) {
      if (move.seat() == seat) {
        left +=
            (move.move().equals(Move.PASS) ? 0 : 1000L * increment) - (move.millis() - turnBegan);
      }
      turnBegan = move.millis();
    }
    return Duration.ofMillis(Math.max(0, left - (toMove ? elapsed.toMillis() - turnBegan : 0)));
  }
}
