package org.gridhall.launcher.screen;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** What fills the window. Guice makes it, and its method {@code showing} then lays out a model. */
public abstract class Screen {
  protected final BorderPane view = new BorderPane();

  /** Takes the id by which the stylesheet knows it. */
  protected Screen(String id) {
    view.setId(id);
  }

  /** Returns the id of the game that it is about, if there is one. */
  protected Optional<String> game() {
    return Optional.empty();
  }

  /** Called once the screen shows: the moment to take the focus. */
  protected abstract void enter();

  /** Called when its game has been reloaded; without a game, when any plugin has come or gone. */
  protected abstract void reload();

  /** Called when the language has changed. */
  protected void followLanguage() {
    reload();
  }

  /** Called when another screen takes over, or the window closes. */
  protected void leave() {}

  /** Acts on a key that the focused control has no use for. */
  protected final void onKey(KeyCode key, Runnable action) {
    view.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == key) {
            action.run();
          }
        });
  }
}
