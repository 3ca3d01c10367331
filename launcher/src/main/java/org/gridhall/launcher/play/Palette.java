package org.gridhall.launcher.play;

import java.util.Locale;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import org.gridhall.core.Cell;
import org.gridhall.engine.entry.Effect;
import org.gridhall.engine.session.Viewpoint;
import org.gridhall.launcher.board.BoardView;
import org.gridhall.launcher.widgets.Words;

/** The little menu of verbs that opens on a cell with several, such as a Sudoku's digits. */
final class Palette {
  private final Viewpoint<?> viewpoint;
  private final BoardView<?> board;
  private final ContextMenu menu = new ContextMenu();

  Palette(Viewpoint<?> viewpoint, BoardView<?> board) {
    this.viewpoint = viewpoint;
    this.board = board;
    menu.setOnAutoHide(event -> viewpoint.dismiss());
    menu.setOnHidden(event -> Platform.runLater(this::dropIfUnanswered));
  }

  void update() {
    Effect.Offer offer = viewpoint.palette().orElse(null);
    if (offer == null) {
      menu.hide();
    } else if (!offer.equals(menu.getUserData())) {
      menu.getItems().setAll(offer.verbs().stream().map(verb -> item(offer.cell(), verb)).toList());
      Point2D at = board.screenPointOf(offer.cell());
      menu.show(board, at.getX(), at.getY());
    }
    menu.setUserData(offer);
  }

  void hide() {
    menu.hide();
  }

  /** Returns a verb as a button or a menu shows it. */
  static String words(String verb) {
    return verb.isEmpty()
        ? Words.of("play.plainMove")
        : verb.substring(0, 1).toUpperCase(Locale.ROOT) + verb.substring(1);
  }

  private MenuItem item(Cell cell, String verb) {
    MenuItem item = new MenuItem(words(verb));
    item.setOnAction(event -> viewpoint.choose(cell, verb));
    return item;
  }

  private void dropIfUnanswered() {
    if (!menu.isShowing() && viewpoint.palette().isPresent()) {
      viewpoint.dismiss();
    }
  }
}
