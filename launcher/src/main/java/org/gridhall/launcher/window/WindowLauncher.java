package org.gridhall.launcher.window;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.profile.Settings;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.threads.Daemons;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.picker.PickerScreen;
import org.gridhall.launcher.picker.Thumbnails;
import org.gridhall.launcher.widgets.Dialogs;

/** Opens the window and returns when it is closed. Nothing else outside it loads JavaFX. */
public final class WindowLauncher {
  private WindowLauncher() {}

  public static void showPicker(Home home, Catalog catalog) {
    open(home, catalog, FirstScreen.picker());
  }

  public static void showSetup(Home home, Catalog catalog, Game<?> game) {
    open(home, catalog, FirstScreen.setup(game.about().id()));
  }

  public static void join(Home home, Catalog catalog, String link, String name) {
    open(home, catalog, FirstScreen.room(link, name));
  }

  /** Opens a game, or offers a list if there are several. */
  public static void showGames(Home home, Catalog catalog, List<GameSource> games) {
    open(home, catalog, FirstScreen.games(games));
  }

  private static void open(Home home, Catalog catalog, FirstScreen first) {
    DisplayCheck.requireDisplay(System.getProperty("os.name"), System.getenv());
    Executor windowThread =
        task -> {
          Gridhall.NAMED.join();
          Platform.runLater(task);
        };
    Executor starter = task -> Daemons.named("start").newThread(task).start();
    CompletableFuture<Injector> wired =
        CompletableFuture.supplyAsync(
            () -> prepare(new WindowModule(home, catalog, windowThread)), starter);
    startToolkit();
    Gridhall.announce();
    Injector injector = wired.join();
    try {
      Runnable firstScreen = first.load(injector);
      // The window's thread now builds the scene, which leaves a core free.
      Thumbnails thumbnails = injector.getInstance(Thumbnails.class);
      starter.execute(
          () -> {
            PickerScreen.loadIcons();
            thumbnails.prepare();
          });
      CountDownLatch closed = new CountDownLatch(1);
      CompletableFuture.runAsync(() -> show(injector, firstScreen, closed::countDown), windowThread)
          .join();
      closed.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      WindowModule.close(injector);
      Platform.exit();
    }
  }

  /** Does all that needs no toolkit, while the toolkit starts. */
  private static Injector prepare(WindowModule wiring) {
    // Generating classes would take longer than the few constructor calls that they speed up.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("guice_include_stack_traces", "OFF");
    Injector injector = Guice.createInjector(wiring);

    Language.set(Language.preferred(injector.getInstance(Settings.class).language()));
    return injector;
  }

  private static void show(Injector injector, Runnable firstScreen, Runnable onceClosed) {
    Stage stage = new Stage();
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(onceClosed));
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> injector.getInstance(Dialogs.class).report(failure));
    MainWindow.open(injector, stage, firstScreen);
  }

  /** JavaFX prints stack traces of its own when it cannot start; the player gets one sentence. */
  private static void startToolkit() {
    PrintStream errors = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      Platform.setImplicitExit(false);
      Platform.startup(() -> {});
    } catch (RuntimeException | LinkageError e) {
      throw DisplayCheck.explain(e, System.getenv());
    } finally {
      System.setErr(errors);
    }
  }
}
