package org.gridhall.app.menu;

import java.util.List;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;

/**
 * Which dailies are solved.
 *
 * @param games those that have one
 * @param days from today backward
 * @param streak says on how many days in a row one was solved; empty for none
 */
public record DailiesView(List<Choice> games, List<Day> days, Text streak) {
  /** A day such as {@code 2030-01-31}, and for each game whether its daily is solved. */
  public record Day(String date, Text label, List<Entry> entries) {}

  /** One game's daily, and that in words. */
  public record Entry(boolean solved, Text spoken) {}
}
