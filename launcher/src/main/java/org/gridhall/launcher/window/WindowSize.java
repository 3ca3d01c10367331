package org.gridhall.launcher.window;

import java.time.Duration;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.gridhall.engine.session.Scheduler;

/** Shows the stage at a size that fits the display. */
final class WindowSize {
  static final double USUAL_WIDTH = 1080;
  static final double USUAL_HEIGHT = 760;
  private static final double LEAST_WIDTH = 760;
  private static final double LEAST_HEIGHT = 560;
  private static final Duration SETTLING = Duration.ofSeconds(3);

  private WindowSize() {}

  static void show(Stage stage, double wantedWidth, double wantedHeight, Scheduler scheduler) {
    Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
    double width = Math.max(LEAST_WIDTH, Math.min(wantedWidth, room.getWidth()));
    double height = Math.max(LEAST_HEIGHT, Math.min(wantedHeight, room.getHeight()));
    Runnable resize =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        };
    stage.setMinWidth(LEAST_WIDTH);
    stage.setMinHeight(LEAST_HEIGHT);
    resize.run();
    stage.show();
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
}
