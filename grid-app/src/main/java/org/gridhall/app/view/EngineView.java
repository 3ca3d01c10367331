package org.gridhall.app.view;

import java.util.List;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What the engine makes of the position on show.
 *
 * @param status how far it has come
 * @param lines the best three at most
 * @param side the seat at the foot of the value bar
 * @param standing how that seat stands, from 0 for lost to 1 for won; null while that is unknown
 * @param spoken the value bar in words
 */
public record EngineView(
    Text status, List<Line> lines, int side, @Nullable Double standing, Text spoken) {
  /**
   * One line of play.
   *
   * @param move its first, which {@link Command.PlayLine} takes
   * @param value for the side to move
   * @param depth how far it was searched, or that its value is exact
   */
  public record Line(String move, Text value, boolean exact, Text depth, Text moves) {}
}
