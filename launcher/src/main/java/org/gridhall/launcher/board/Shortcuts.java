package org.gridhall.launcher.board;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.GameView;

/** Says what a key stands for: an action, or one of the game's own keys. */
public final class Shortcuts {
  private Shortcuts() {}

  /** Returns the action with this shortcut: an enabled one, if there is a choice. */
  public static Optional<Action> find(GameView game, KeyEvent event) {
    String shortcut =
        (event.isShortcutDown() ? "Ctrl+" : "")
            + (event.isAltDown() ? "Alt+" : "")
            + (event.isShiftDown() ? "Shift+" : "")
            + (event.getCode() == KeyCode.ESCAPE ? "Escape" : event.getCode().getName());
    return game.actions().stream()
        .filter(action -> action.keys().contains(shortcut))
        .min(Comparator.comparing(action -> !action.enabled()));
  }

  /**
   * Returns a key's name as games know it: the letter or digit that it types, whatever the layout
   * of the keyboard, or else its own name.
   */
  public static String nameOf(KeyEvent event) {
    String typed = event.getText().toLowerCase(Locale.ROOT);
    if (typed.matches("[a-z0-9]")) {
      return typed;
    }
    KeyCode code = event.getCode();
    boolean erases = code == KeyCode.BACK_SPACE || code == KeyCode.DELETE;
    return erases ? "delete" : code.getName().replace("Numpad ", "").toLowerCase(Locale.ROOT);
  }
}
