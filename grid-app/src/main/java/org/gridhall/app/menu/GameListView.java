package org.gridhall.app.menu;

import java.util.List;
import org.gridhall.engine.text.Text;

/**
 * One page of a file's games.
 *
 * @param count how many games there are, and how many of them match
 * @param matching that last number
 */
public record GameListView(Text count, int matching, List<Text> columns, List<Entry> entries) {
  /** The index is the game's place in the file, by which it is opened. */
  public record Entry(int index, List<Text> cells) {}
}
