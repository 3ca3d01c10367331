package org.gridhall.engine.conformance;

import java.util.Locale;
import org.gridhall.engine.text.Text;

/** One group of the plugin API's contracts. */
public enum Check {
  RANDOM_PLAY,
  SAME_SEED,
  PURE_PLAY,
  STATUS,
  MOVE_LIST,
  POSITION_TEXT,
  MOVE_TEXT,
  GESTURES,
  PAINTING,
  SHOWCASE,
  SECRETS,
  ADVICE,
  LESSONS,
  DAILY_PROBLEMS,
  BUNDLE;

  /** Returns what a game promises, as a clause. */
  public Text contract() {
    return Text.of("check.contract." + name().toLowerCase(Locale.ROOT));
  }
}
