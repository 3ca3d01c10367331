package org.gridhall.app.menu;

import java.util.List;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.Row;
import org.gridhall.engine.text.Text;

/**
 * One game's past under one set of options.
 *
 * @param games every game, to switch to
 * @param optionSets those that were played, the latest first; none if there is nothing to choose
 * @param options the value of the set on show
 * @param empty says so if nothing was played yet
 * @param entries the newest first
 */
public record HistoryView(
    String game,
    Text name,
    List<Choice> games,
    List<Choice> optionSets,
    String options,
    Text empty,
    List<Row> totals,
    List<Ranking> rankings,
    List<Chart> charts,
    List<Entry> entries) {

  /** A table; it may have no header. */
  public record Ranking(Text title, List<Text> header, List<List<Text>> rows) {}

  /**
   * A line through the games, oldest first. They stand at even distances, labelled with their
   * dates.
   */
  public record Chart(Text title, Text axis, List<Double> values, List<Text> dates) {}

  /** One game, and the label of the button that opens it. */
  public record Entry(GameRef ref, Text line, Text open, boolean finished) {}
}
