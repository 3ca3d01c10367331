package org.gridhall.app.menu;

import java.util.List;
import java.util.Map;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The form that starts a game. A screen shows the fields, and hands the state back with each change
 * and at the start.
 *
 * @param friends whether friends can be invited
 * @param tutorial the words that lead a newcomer to the first lesson; empty for anyone else
 * @param positions whether a position can be set up
 * @param unfinished whether there is a game to continue
 * @param rows the fields that are on show now; those of one row stand side by side
 * @param problem why the game cannot be started like this; empty if it can
 * @param options as they stand, for a {@linkplain Menus#preview preview}; null if they are refused
 */
public record SetupView(
    String game,
    Text name,
    Text pitch,
    boolean friends,
    boolean daily,
    List<Choice> lessons,
    Text tutorial,
    boolean positions,
    boolean unfinished,
    List<List<Field>> rows,
    Text problem,
    @Nullable Map<String, String> options,
    Map<String, String> state) {

  /** One control. Only a choice has choices, and only the others a placeholder. */
  public record Field(
      String key,
      Kind kind,
      Text label,
      Text help,
      String value,
      List<Choice> choices,
      Text placeholder) {}

  /** What kind of control a field needs. */
  public enum Kind {
    /** A few choices, all on show. */
    SEGMENTS,
    DROP_DOWN,
    NUMBER,
    TEXT,
    /** A switch that shows the rarer fields. Its value is {@code on} or {@code off}. */
    DISCLOSURE
  }
}
