package org.gridhall.launcher.study;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** The tiles with which a position is set up. */
final class TilePalette {
  private static final double TILE_SIZE = 36;

  /** More than so many tiles are smaller, to leave room for the buttons in a small window. */
  private static final int MOST_LARGE_TILES = 12;

  private static final double SMALL_TILE_SIZE = 26;

  private final Appearance appearance;
  private final ActionButtons buttons;
  private List<Sprite> pictured = List.of();

  TilePalette(Appearance appearance, Consumer<Command> commands) {
    this.appearance = appearance;
    this.buttons =
        new ActionButtons(Action.Group.TILES, Widgets.styled(new FlowPane(), "tiles"), commands);
  }

  Node view() {
    return buttons.view();
  }

  void show(List<Sprite> tiles, List<Action> actions) {
    buttons.show(actions);
    if (tiles.equals(pictured)) {
      return;
    }
    pictured = tiles;
    double size = tiles.size() > MOST_LARGE_TILES ? SMALL_TILE_SIZE : TILE_SIZE;
    List<Node> nodes = buttons.view().getChildren();
    for (int index = 0; index < Math.min(tiles.size(), nodes.size()); index++) {
      StillView picture = new StillView(appearance, size, size);
      picture.show(tiles.get(index));
      ButtonBase button = Widgets.iconOnly((ButtonBase) nodes.get(index));
      button.setGraphic(tiles.get(index).ops().isEmpty() ? eraser(picture) : picture);
    }
  }

  private static Node eraser(StillView blank) {
    return new StackPane(blank, new FontIcon(MaterialDesignE.ERASER));
  }
}
