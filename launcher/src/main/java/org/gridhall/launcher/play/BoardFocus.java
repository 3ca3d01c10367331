package org.gridhall.launcher.play;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the keyboard on the board. A button that was clicked would keep the focus, and the next
 * Space would press it again. One that was reached by Tab keeps it.
 */
final class BoardFocus {
  private final Node screen;
  private final BoardArea area;
  private final SidePanel side;
  private boolean lastInputWasClick;

  BoardFocus(Node screen, BoardArea area, SidePanel side) {
    this.screen = screen;
    this.area = area;
    this.side = side;
    screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> lastInputWasClick = false);
    screen.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> lastInputWasClick = true);
    screen.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::takeBack));
  }

  /** Takes the focus, unless a dialog is open. */
  void take() {
    if (!screen.isDisabled()) {
      area.takeFocus();
    }
  }

  /** Takes the focus if the control that had it is gone, hidden or disabled. */
  void takeIfLost() {
    Scene scene = screen.getScene();
    if (scene != null && !isUsable(scene.getFocusOwner())) {
      take();
    }
  }

  /** Takes the focus from a button that was clicked and has done its work. */
  void takeBack() {
    Node owner = screen.getScene() == null ? null : screen.getScene().getFocusOwner();
    boolean inUse = owner instanceof MenuButton menu ? menu.isShowing() : area.showsKeypad();
    if (lastInputWasClick && owner instanceof ButtonBase && !inUse && !side.awaitsNextGame()) {
      take();
    } else {
      takeIfLost();
    }
  }

  private static boolean isUsable(@Nullable Node node) {
    return node != null
        && node.getScene() != null
        && node.isVisible()
        && !node.isDisabled()
        && (node.getParent() == null || isUsable(node.getParent()));
  }
}
