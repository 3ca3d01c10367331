package org.gridhall.launcher.window;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Notice;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.picker.MenuScreen;
import org.gridhall.launcher.picker.PickerScreen;
import org.gridhall.launcher.picker.Thumbnails;
import org.gridhall.launcher.play.PlayScreen;
import org.gridhall.launcher.rules.RulesPage;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.screen.Surroundings;
import org.gridhall.launcher.widgets.Sheets;
import org.gridhall.launcher.widgets.Words;
import org.jspecify.annotations.Nullable;

/** Holds one screen at a time, and leads from one to the next. */
@Singleton
final class Hall implements Navigator {

  private final Provider<Surroundings> surroundings;
  private final Provider<PickerScreen> pickers;
  private final Provider<Dealer> dealer;
  private final Thumbnails thumbnails;
  private final Sheets sheets;
  private @Nullable Screen screen;

  @Inject
  Hall(
      Provider<Surroundings> surroundings,
      Provider<PickerScreen> pickers,
      Provider<Dealer> dealer,
      Thumbnails thumbnails,
      Sheets sheets) {
    this.surroundings = surroundings;
    this.pickers = pickers;
    this.dealer = dealer;
    this.thumbnails = thumbnails;
    this.sheets = sheets;
  }

  void open(Stage stage, Consumer<Hall> firstScreen) {
    Scene scene = new Scene(sheets.root());
    surroundings.get().appearance().dress(scene);
    stage.setScene(scene);
    stage.setTitle(Words.of("app.name"));

    stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> leave());
    scene
        .getAccelerators()
        .put(KeyCombination.valueOf("F11"), () -> stage.setFullScreen(!stage.isFullScreen()));
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Q"), stage::close);
    firstScreen.accept(this);
    WindowSize.show(
        stage, WindowSize.USUAL_WIDTH, WindowSize.USUAL_HEIGHT, surroundings.get().scheduler());
  }

  @Override
  public void showPicker() {
    show(pickers::get);
  }

  @Override
  public void showMenu(Game<?> game) {
    show(() -> new MenuScreen(game, surroundings.get(), thumbnails));
  }

  @Override
  public void showRules(Game<?> game) {
    RulesPage.show(game, surroundings.get());
  }

  @Override
  public <S> void deal(Game<S> game, Map<String, String> options, Seating seating) {
    dealer.get().deal(game, options, seating);
  }

  @Override
  public <S> void play(Sitting<S> sitting) {
    surroundings.get().shelf().put(sitting);
    show(() -> new PlayScreen<>(sitting, surroundings.get()));
  }

  /** Plays on from a table that the command line has set up. */
  <S> void adopt(Table<S> table) {
    Table<S> timed = table.restart(surroundings.get().clocks().get());
    table.played().forEach(step -> timed.play(step.move()));
    play(new Sitting<>(timed, Seating.people(table.game().about())));
  }

  /** Tells the player of an exception that nothing else has caught. */
  void report(Throwable failure) {
    sheets.tell(Words.of("failure.unexpected"), Notice.explain(failure));
  }

  /** The next screen is made first, so that the present one stays if a game fails to open. */
  private void show(Supplier<Screen> maker) {
    Screen next = maker.get();
    leave();
    screen = next;
    sheets.setScreen(next.view());
    // A scroll pane's content joins the scene only with its skin, and cannot take the focus before.
    sheets.root().applyCss();
    next.enter();
  }

  private void leave() {
    dealer.get().cancel();
    if (screen != null) {
      screen.leave();
      screen = null;
    }
  }
}
