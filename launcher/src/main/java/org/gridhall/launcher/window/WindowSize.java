package org.gridhall.launcher.window;

import java.time.Duration;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.gridhall.engine.session.Scheduler;
import org.gridhall.engine.store.Settings;
import org.gridhall.launcher.screen.Habits;

/** Shows the stage at its last size, as far as that fits the display. */
final class WindowSize {
  private static final double LEAST_WIDTH = 760;
  private static final double LEAST_HEIGHT = 560;
  private static final Duration SETTLING = Duration.ofSeconds(3);

  private WindowSize() {}

  static void show(Stage stage, Habits habits, Scheduler scheduler) {
    Settings last = habits.settings();
    Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
    double width = Math.max(LEAST_WIDTH, Math.min(last.windowWidth(), room.getWidth()));
    double height = Math.max(LEAST_HEIGHT, Math.min(last.windowHeight(), room.getHeight()));
    Runnable resize =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        };
    stage.setMinWidth(LEAST_WIDTH);
    stage.setMinHeight(LEAST_HEIGHT);
    resize.run();
    stage.setMaximized(last.maximised());
    stage.show();
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> remember(stage, habits));
    // Under some X11 window managers, GTK shrinks a new window to its minimum just after it shows.
    Subscription guard =
        stage
            .widthProperty()
            .subscribe(
                () -> {
                  if (stage.getWidth() <= LEAST_WIDTH) {
                    Platform.runLater(resize);
                  }
                });
    scheduler.after(SETTLING, guard::unsubscribe);
  }

  private static void remember(Stage stage, Habits habits) {
    boolean fillsScreen = stage.isMaximized() || stage.isFullScreen();
    int width = fillsScreen ? habits.settings().windowWidth() : (int) stage.getWidth();
    int height = fillsScreen ? habits.settings().windowHeight() : (int) stage.getHeight();
    habits.change(settings -> settings.withWindow(width, height, fillsScreen));
  }
}
