package org.gridhall.app.view;

import java.util.List;
import org.gridhall.engine.text.Text;

/** The moves that a file's games have in the position on show, the most played first. */
public record CollectionView(Text title, List<Entry> moves) {
  /**
   * One move, which {@link Command.Play} takes.
   *
   * @param results how many of its games the first seat won, were drawn, and the second seat won
   * @param spoken all of that in a sentence
   */
  public record Entry(String move, Text games, List<Integer> results, Text spoken) {}
}
