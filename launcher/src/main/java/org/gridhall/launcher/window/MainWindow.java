package org.gridhall.launcher.window;

import com.google.inject.Injector;
import jakarta.inject.Inject;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.help.HelpPages;
import org.gridhall.launcher.plugins.PluginReloader;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.transfer.Importer;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Dialogs;

/** Fits out the stage: its scene, the keys that work everywhere, and what ends when it closes. */
final class MainWindow {
  private final Dialogs dialogs;
  private final Banner banner;
  private final Appearance appearance;
  private final ScreenHolder screens;
  private final Importer importer;
  private final PluginReloader reloader;
  private final HelpPages help;
  private final WindowSize size;

  @Inject
  MainWindow(
      Dialogs dialogs,
      Banner banner,
      Appearance appearance,
      ScreenHolder screens,
      Importer importer,
      PluginReloader reloader,
      HelpPages help,
      WindowSize size) {
    this.help = help;
    this.dialogs = dialogs;
    this.banner = banner;
    this.appearance = appearance;
    this.screens = screens;
    this.importer = importer;
    this.reloader = reloader;
    this.size = size;
  }

  static void open(Injector injector, Stage stage, Runnable showFirstScreen) {
    // The first control would load JavaFX's own theme, only for ours to replace it.
    injector.getInstance(Appearance.class).loadTheme();
    injector.getInstance(MainWindow.class).show(stage, showFirstScreen);
  }

  private void show(Stage stage, Runnable showFirstScreen) {
    Scene scene = new Scene(new StackPane(dialogs.root(), banner.view()));
    appearance.style(scene);
    importer.listenTo(scene);
    stage.setScene(scene);
    installKeys(stage);
    stage.getIcons().add(Appearance.icon());
    stage.setTitle(Text.of("window.name").words());
    showFirstScreen.run();
    reloader.start(title -> stage.setTitle(title.words()));
    size.show(stage);
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        event -> {
          reloader.stop();
          screens.leave();
        });
  }

  private void installKeys(Stage stage) {
    Map<KeyCombination, Runnable> keys = stage.getScene().getAccelerators();
    keys.put(KeyCombination.valueOf("Shortcut+Q"), stage::close);
    // The page would replace an open dialog, and with it a comment that is being typed.
    keys.put(
        KeyCombination.valueOf("F2"),
        () -> {
          if (!dialogs.openProperty().get()) {
            help.showKeys();
          }
        });
    keys.put(KeyCombination.valueOf("F11"), () -> stage.setFullScreen(!stage.isFullScreen()));
    // Escape belongs to the dialogs and the board.
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage
        .fullScreenProperty()
        .subscribe(
            full -> {
              if (full) {
                banner.mention(Text.of("window.banner.fullScreen"));
              }
            });
  }
}
