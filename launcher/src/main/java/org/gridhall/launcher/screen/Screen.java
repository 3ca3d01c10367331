package org.gridhall.launcher.screen;

import javafx.scene.Node;

/** What fills the window. */
public interface Screen {
  Node view();

  /** Called once the screen shows: the moment to take the focus. */
  void enter();

  /** Called when another screen takes over, or the window closes. */
  default void leave() {}
}
