package org.gridhall.net.room;

import java.util.Map;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Game;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Tile;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.svg.Svg;

/** A game whose whole board is one seat's tile, so that the tile can be painted by itself. */
record Emblem<S>(Game<S> game, Tile tile) implements Game<S> {
  String svg(S visible, boolean dark) {
    return Svg.of(Picture.of(this, visible), Map.of(), dark);
  }

  @Override
  public About about() {
    return game.about();
  }

  @Override
  public Rules<S> rules() {
    return game.rules();
  }

  @Override
  public Renderer<S> renderer() {
    return state -> Board.filled(1, 1, tile);
  }
}
