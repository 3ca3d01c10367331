package org.gridhall.launcher.window;

import com.google.inject.Provider;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Dailies;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.PickerView;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.GameRef;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.friend.RoomDialogs;
import org.gridhall.launcher.history.HistoryScreen;
import org.gridhall.launcher.picker.DailiesScreen;
import org.gridhall.launcher.picker.PickerScreen;
import org.gridhall.launcher.picker.SetupScreen;
import org.gridhall.launcher.play.PlayScreen;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.screen.WindowConnection;
import org.gridhall.launcher.widgets.Dialogs;
import org.jspecify.annotations.Nullable;

/** Reads what the next screen shows, off the window's thread, and then puts that screen up. */
@Singleton
final class ScreenNavigator implements Navigator {
  private static final Text OPENING = Text.of("window.opening");

  private final Games games;
  private final Menus menus;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final ScreenHolder holder;
  private final Screens screens;
  private final Provider<RoomDialogs> rooms;

  /** What makes each kind of screen. */
  record Screens(
      Provider<PickerScreen> picker,
      Provider<SetupScreen> setup,
      Provider<DailiesScreen> dailies,
      Provider<HistoryScreen> history,
      Provider<PlayScreen> play) {
    @Inject
    Screens {}
  }

  @Inject
  ScreenNavigator(
      Games games,
      Menus menus,
      BackgroundTasks background,
      Dialogs dialogs,
      ScreenHolder holder,
      Screens screens,
      Provider<RoomDialogs> rooms) {
    this.games = games;
    this.menus = menus;
    this.background = background;
    this.dialogs = dialogs;
    this.holder = holder;
    this.screens = screens;
    this.rooms = rooms;
  }

  @Override
  public void showPicker() {
    background.await(OPENING, menus::picker, this::show, dialogs::report);
  }

  @Override
  public void showSetup(String game) {
    background.await(OPENING, () -> menus.setup(game), this::show, this::fallBack);
  }

  @Override
  public void showDailies() {
    background.await(
        OPENING,
        () -> menus.dailies(DailiesScreen.today(), Dailies.DAYS),
        dailies -> holder.show(screens.dailies().get().showing(dailies)),
        dialogs::report);
  }

  @Override
  public void showHistory(String game, String options) {
    background.await(
        OPENING,
        () -> menus.history(game, options),
        history -> holder.show(screens.history().get().showing(history)),
        this::fallBack);
  }

  @Override
  public void play(Text meanwhile, Callable<GameRef> game, Consumer<Throwable> failed) {
    background.await(meanwhile, () -> connect(game.call()), this::show, failed);
  }

  @Override
  public void playInRoom(WindowConnection game, Runnable invite) {
    holder.show(screens.play().get().showing(game, null, invite));
  }

  @Override
  public void open(GameRef game, @Nullable Runnable back) {
    if (game.room().isPresent()) {
      rooms.get().offerToRejoin(game);
    } else {
      background.await(
          OPENING,
          () -> connect(game),
          open -> holder.show(screens.play().get().showing(open, back, null)),
          dialogs::report);
    }
  }

  @Override
  public void resume(String game) {
    background.await(
        OPENING,
        () -> games.resume(game),
        found -> found.ifPresentOrElse(ref -> open(ref, null), () -> showSetup(game)),
        dialogs::report);
  }

  void show(PickerView picker) {
    holder.show(screens.picker().get().showing(picker));
  }

  void show(SetupView setup) {
    holder.show(screens.setup().get().showing(setup));
  }

  void show(WindowConnection game) {
    holder.show(screens.play().get().showing(game, null, null));
  }

  private WindowConnection connect(GameRef game) throws InterruptedException {
    return WindowConnection.open(screen -> games.connect(game, screen));
  }

  /** The game's plugin may have just been removed. */
  private void fallBack(Throwable failure) {
    background.await(
        OPENING,
        menus::picker,
        picker -> {
          show(picker);
          dialogs.report(failure);
        },
        dialogs::report);
  }
}
