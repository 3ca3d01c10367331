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
public record EditedBoard<S>(Board<Tile> tiles, Picture<S> standIn) {
  public Picture<EditedBoard<S>> picture() {
    return Picture.of(new Painter<S>(standIn.style()), this, standIn.preferences());
  }

  private record Painter<S>(BoardStyle look) implements Renderer<EditedBoard<S>> {
    @Override
    public Board<?> board(EditedBoard<S> edited) {
      return edited.tiles;
    }

    @Override
    public BoardStyle style(Choices preferences) {
      return look;
    }

    @Override
    public void paintBelow(Pen pen, View<EditedBoard<S>> view) {
      Picture<S> around = view.state().standIn;
      around.renderer().paintBelow(pen, around);
    }

    @Override
    public void paintAbove(Pen pen, View<EditedBoard<S>> view) {
      Picture<S> around = view.state().standIn;
      around.renderer().paintAbove(pen, around);
    }
  }
}
