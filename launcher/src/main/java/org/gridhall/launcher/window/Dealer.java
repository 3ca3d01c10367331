package org.gridhall.launcher.window;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Map;
import javafx.scene.control.ProgressBar;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Scheduler;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.play.Failures;
import org.gridhall.launcher.screen.Surroundings;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.launcher.widgets.Words;

/** Deals off the window's thread. A deal that takes a noticeable time can be cancelled. */
@Singleton
final class Dealer {
  private static final Duration NOTICEABLE = Duration.ofMillis(250);

  private final Surroundings hall;
  private final SecureRandom seeds = new SecureRandom();
  private Scheduler.Job dealing = Scheduler.Job.NONE;
  private Scheduler.Job notice = Scheduler.Job.NONE;

  @Inject
  Dealer(Surroundings hall) {
    this.hall = hall;
  }

  <S> void deal(Game<S> game, Map<String, String> options, Seating seating) {
    cancel();
    long seed = seeds.nextLong() >>> 11; // JSON readers keep 53 bits of a number.
    notice = hall.scheduler().after(NOTICEABLE, this::showWaiting);
    dealing =
        hall.scheduler()
            .run(
                cancelled -> Start.deal(game, options, seed),
                start -> {
                  notice.cancel();
                  hall.navigator()
                      .play(new Sitting<>(new Table<>(start, hall.clocks().get()), seating));
                },
                failure -> {
                  notice.cancel();
                  Failures.report(failure, game, options, seating, hall);
                });
  }

  void cancel() {
    dealing.cancel();
    notice.cancel();
  }

  private void showWaiting() {
    ProgressBar progress = new ProgressBar();
    progress.setMaxWidth(Double.MAX_VALUE);
    hall.sheets()
        .show(Words.of("dealing"), progress, Widgets.button("cancel", () -> {}))
        .getStyleClass()
        .add("narrow");
    hall.sheets().onClose(this::cancel);
  }
}
