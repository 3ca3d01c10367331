package org.gridhall.engine.paint;

import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Choices;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.Tile;
import org.gridhall.core.View;

/**
 * A board that is being set up, and so may be no position of its game. The tiles paint themselves,
 * and the game paints what lies around them for a stand-in: a position of the same size.
 */
public record Draft<S>(Board<Tile> tiles, Picture<S> standIn) {
  public Picture<Draft<S>> picture() {
    return Picture.of(new Painter<S>(standIn.style()), this, standIn.preferences());
  }

  private record Painter<S>(BoardStyle look) implements Renderer<Draft<S>> {
    @Override
    public Board<?> board(Draft<S> draft) {
      return draft.tiles;
    }

    @Override
    public BoardStyle style(Choices preferences) {
      return look;
    }

    @Override
    public void paintBelow(Pen pen, View<Draft<S>> view) {
      Picture<S> around = view.state().standIn;
      around.renderer().paintBelow(pen, around);
    }

    @Override
    public void paintAbove(Pen pen, View<Draft<S>> view) {
      Picture<S> around = view.state().standIn;
      around.renderer().paintAbove(pen, around);
    }
  }
}
