package org.gridhall.launcher.widgets;

import java.time.Duration;
import java.util.Locale;
import java.util.ResourceBundle;

/** The launcher's own text, which lives in {@code words.properties}. */
public final class Words {
  private static final ResourceBundle BUNDLE =
      ResourceBundle.getBundle("org.gridhall.launcher.widgets.words", Locale.ROOT);

  private Words() {}

  public static String of(String key, Object... arguments) {
    return String.format(Locale.ROOT, BUNDLE.getString(key), arguments);
  }

  /** Returns a time such as 3:07 or 1:02:03. */
  public static String clock(Duration time) {
    return time.toHours() > 0
        ? of("time.hours", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
        : of("time.minutes", time.toMinutes(), time.toSecondsPart());
  }

  /** Returns a time to a hundredth of a second, such as 3:07.25. */
  public static String preciseClock(Duration time) {
    return of("time.precise", clock(time), time.toMillisPart() / 10);
  }
}
