package org.gridhall.engine.paint;

import java.util.List;
import org.gridhall.core.Game;
import org.gridhall.core.Pen;
import org.gridhall.core.Tile;
import org.gridhall.engine.text.Text;

/** A tile as it was drawn, in the square from (0, 0) to (1, 1). */
public record Sprite(Text name, boolean hole, List<DrawOp> ops) implements Tile {
  public static Sprite of(Game<?> game, Tile tile) {
    return new Sprite(
        Text.label(game, tile.spokenName()),
        tile.isHole(),
        DrawOp.record(surface -> BoardPainter.paintAlone(surface, tile)));
  }

  @Override
  public String spokenName() {
    return name.words();
  }

  @Override
  public char symbol() {
    return '?';
  }

  @Override
  public boolean isHole() {
    return hole;
  }

  @Override
  public void paint(Pen pen) {
    DrawOp.replay(ops, pen);
  }
}
