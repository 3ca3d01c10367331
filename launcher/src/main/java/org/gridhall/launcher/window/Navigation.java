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
import org.gridhall.launcher.history.StatisticsScreen;
import org.gridhall.launcher.picker.DailiesScreen;
import org.gridhall.launcher.picker.PickerScreen;
import org.gridhall.launcher.picker.SetupScreen;
import org.gridhall.launcher.play.PlayScreen;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.OpenGame;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Sheets;
import org.jspecify.annotations.Nullable;

/** Reads what the next screen shows, off the window's thread, and then puts that screen up. */
@Singleton
final class Navigation implements Navigator {
  private static final Text OPENING = Text.of("window.opening");

  private final Games games;
  private final Menus menus;
  private final BackgroundTasks background;
  private final Sheets sheets;
  private final ScreenHolder holder;
  private final Screens screens;
  private final Provider<RoomDialogs> rooms;

  /** What makes each kind of screen. */
  record Screens(
      Provider<PickerScreen> picker,
      Provider<SetupScreen> setup,
      Provider<DailiesScreen> dailies,
      Provider<StatisticsScreen> statistics,
      Provider<PlayScreen> play) {
    @Inject
    Screens {}
  }

  @Inject
  Navigation(
      Games games,
      Menus menus,
      BackgroundTasks background,
      Sheets sheets,
      ScreenHolder holder,
      Screens screens,
      Provider<RoomDialogs> rooms) {
    this.games = games;
    this.menus = menus;
    this.background = background;
    this.sheets = sheets;
    this.holder = holder;
    this.screens = screens;
    this.rooms = rooms;
  }

  @Override
  public void showPicker() {
    background.await(OPENING, menus::picker, this::show, sheets::report);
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
        dailies -> holder.show(screens.dailies().get().of(dailies)),
        sheets::report);
  }

  @Override
  public void showStatistics(String game, String options) {
    background.await(
        OPENING,
        () -> menus.history(game, options),
        history -> holder.show(screens.statistics().get().of(history)),
        this::fallBack);
  }

  @Override
  public void play(Text meanwhile, Callable<GameRef> game, Consumer<Throwable> failed) {
    background.await(meanwhile, () -> connect(game.call()), this::show, failed);
  }

  @Override
  public void playInRoom(OpenGame game, Runnable invite) {
    holder.show(screens.play().get().of(game, null, invite));
  }

  @Override
  public void open(GameRef game, @Nullable Runnable back) {
    if (game.room().isPresent()) {
      rooms.get().offerToRejoin(game);
    } else {
      background.await(
          OPENING,
          () -> connect(game),
          open -> holder.show(screens.play().get().of(open, back, null)),
          sheets::report);
    }
  }

  @Override
  public void resume(String game) {
    background.await(
        OPENING,
        () -> games.resume(game),
        found -> found.ifPresentOrElse(ref -> open(ref, null), () -> showSetup(game)),
        sheets::report);
  }

  void show(PickerView picker) {
    holder.show(screens.picker().get().of(picker));
  }

  void show(SetupView setup) {
    holder.show(screens.setup().get().of(setup));
  }

  void show(OpenGame game) {
    holder.show(screens.play().get().of(game, null, null));
  }

  private OpenGame connect(GameRef game) throws InterruptedException {
    return OpenGame.of(screen -> games.connect(game, screen));
  }

  /** The game's plugin may have just been removed. */
  private void fallBack(Throwable failure) {
    background.await(
        OPENING,
        menus::picker,
        picker -> {
          show(picker);
          sheets.report(failure);
        },
        sheets::report);
  }
}
