package org.gridhall.launcher.screen;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.gridhall.app.view.GameRef;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** The ways from screen to screen. The present one stays until the next has what it shows. */
public interface Navigator {
  void showPicker();

  void showSetup(String game);

  void showDailies();

  /** Shows a game's past under a set of options, or under the latest if that is empty. */
  void showHistory(String game, String options);

  /** Makes or finds a game off the window's thread, and opens it. */
  void play(Text meanwhile, Callable<GameRef> game, Consumer<Throwable> failed);

  /** Shows a game in a room, with a way to show its link. */
  void playInRoom(WindowConnection game, Runnable invite);

  /** Opens a game of the profile, with a way back unless that is to the picker. */
  void open(GameRef game, @Nullable Runnable back);

  /** Goes on with the unfinished game of this kind. */
  void resume(String game);
}
