package org.gridhall.launcher.window;

import com.google.inject.Injector;
import java.util.List;
import java.util.function.Consumer;
import org.gridhall.app.Games;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.PickerView;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.GameRef;
import org.gridhall.launcher.friend.RoomDialogs;
import org.gridhall.launcher.screen.WindowConnection;
import org.gridhall.launcher.transfer.Importer;

/**
 * What the window opens with. It is read before the window shows, so that no other screen can take
 * the first key or click.
 */
@FunctionalInterface
interface FirstScreen {
  /** Does what blocks, and returns the rest, which is for the window's thread. */
  Runnable load(Injector injector) throws InterruptedException;

  static FirstScreen picker() {
    return injector -> {
      PickerView picker = injector.getInstance(Menus.class).picker();
      return () -> injector.getInstance(ScreenNavigator.class).show(picker);
    };
  }

  static FirstScreen setup(String game) {
    return injector -> {
      SetupView setup = injector.getInstance(Menus.class).setup(game);
      return () -> injector.getInstance(ScreenNavigator.class).show(setup);
    };
  }

  /** Opens the one game, or offers a list in front of the picker. */
  static FirstScreen games(List<GameSource> sources) {

    if (sources.size() > 1) {
      return pickerThen(
          injector ->
              injector
                  .getInstance(Importer.class)
                  .offer(injector.getInstance(Games.class).list(sources)));
    }
    return injector -> {
      Games games = injector.getInstance(Games.class);
      GameRef ref = games.open(games.list(sources), 0);
      WindowConnection game = WindowConnection.open(screen -> games.connect(ref, screen));
      return () -> injector.getInstance(ScreenNavigator.class).show(game);
    };
  }

  /** Joins a room, and first asks for a name if none is given. */
  static FirstScreen room(String link, String name) {
    return pickerThen(injector -> injector.getInstance(RoomDialogs.class).join(link, name));
  }

  private static FirstScreen pickerThen(Consumer<Injector> next) {
    return injector -> {
      Runnable showPicker = picker().load(injector);
      return () -> {
        showPicker.run();
        next.accept(injector);
      };
    };
  }
}
