package org.gridhall.launcher.screen;

import java.util.Optional;
import javafx.scene.Node;

/** What fills the window. */
public interface Screen {
  Node view();

  /** Returns the id of the game that it is about, if there is one. */
  Optional<String> game();

  /** Called once the screen shows: the moment to take the focus. */
  void enter();

  /** Called when its game has been reloaded; without a game, when any plugin has come or gone. */
  void reload();

  /** Called when the language has changed. */
  default void followLanguage() {
    reload();
  }

  /** Called when another screen takes over, or the window closes. */
  default void leave() {}
}
