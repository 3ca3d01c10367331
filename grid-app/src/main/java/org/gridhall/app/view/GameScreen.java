package org.gridhall.app.view;

import java.util.Locale;
import org.gridhall.engine.text.Language;

/** What shows a game. It is called on the game's thread, and must not keep that waiting. */
public interface GameScreen {
  /** Takes the first view, and each that differs from the one before. */
  void show(GameView view);

  void tell(Event event);

  /** Returns the language of the few words that are drawn on a board or printed on a sheet. */
  default Locale language() {
    return Language.current();
  }
}
