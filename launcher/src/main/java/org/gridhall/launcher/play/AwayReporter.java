package org.gridhall.launcher.play;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.launcher.widgets.Dialogs;
import org.jspecify.annotations.Nullable;

/** Tells the game when the player looks elsewhere, so that being away costs no time. */
final class AwayReporter {
  private final Consumer<Command> commands;
  private Subscription subscription = Subscription.EMPTY;
  private boolean unfocused;
  private boolean away;

  AwayReporter(Consumer<Command> commands) {
    this.commands = commands;
  }

  void follow(Stage stage, Dialogs dialogs, Supplier<@Nullable GameView> game) {
    Runnable report =
        () -> report(dialogs.openProperty().get() || stage.isIconified() || unfocused);
    subscription =
        Subscription.combine(
            dialogs.openProperty().subscribe(report),
            stage.iconifiedProperty().subscribe(report),
            stage
                .focusedProperty()
                .subscribe(
                    (before, focused) -> {
                      unfocused = !focused;
                      if (unfocused && !away) {
                        pause(game.get());
                      }
                      report.run();
                    }));
  }

  void stop() {
    subscription.unsubscribe();
  }

  /** The player resumes: otherwise the click that brings the window back would land on a cell. */
  private void pause(@Nullable GameView game) {
    if (game != null && game.clock().running()) {
      game.action(ActionId.PAUSE).map(Action::command).ifPresent(commands);
    }
  }

  private void report(boolean now) {
    if (now != away) {
      away = now;
      commands.accept(new Command.Away(now));
    }
  }
}
