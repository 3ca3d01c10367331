package org.gridhall.launcher.screen;

import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.session.Sitting;

/** The ways from screen to screen. */
public interface Navigator {
  void showPicker();

  void showMenu(Game<?> game);

  void showRules(Game<?> game);

  /** Deals a game off the window's thread, and opens it unless that fails or is cancelled. */
  <S> void deal(Game<S> game, Map<String, String> options, Seating seating);

  /** Opens a game. An unfinished one of the same kind is set aside, and can be had back. */
  <S> void play(Sitting<S> sitting);
}
