package org.gridhall.app.view;

import java.util.List;
import java.util.Map;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The most pressing thing to tell the player.
 *
 * @param certain whether a hint's move is certain; null for any other notice
 * @param caption that in words
 * @param names the cells that the text names, by those names, which a screen sends as {@link
 *     Command.PointName} while they are pointed at
 * @param legend what the marks on the board mean
 */
public record Notice(
    Kind kind,
    Text text,
    @Nullable Boolean certain,
    Text caption,
    Map<String, Cell> names,
    List<Key> legend) {
  /** A mark, and its meaning. */
  public record Key(Sprite mark, Text meaning) {}

  /** How a notice is meant. */
  public enum Kind {
    NEWS,
    HINT,
    MISTAKE
  }

  public static Notice of(Kind kind, Text text) {
    return new Notice(kind, text, null, Text.EMPTY, Map.of(), List.of());
  }

  public static Notice ofMove(Text reason, boolean certain) {
    return new Notice(
        Kind.HINT,
        reason,
        certain,
        Text.of(certain ? "play.certain" : "play.uncertain"),
        Map.of(),
        List.of());
  }
}
