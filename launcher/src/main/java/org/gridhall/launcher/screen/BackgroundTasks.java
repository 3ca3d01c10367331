package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.ProgressBar;
import javafx.util.Subscription;
import org.gridhall.app.view.GameConnection;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Delay;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Runs what blocks on another thread, and hands its result to the window's. */
@Singleton
public final class BackgroundTasks {
  private static final Duration NOTICEABLE = Duration.ofMillis(250);

  private final Executor workers;
  private final Dialogs dialogs;
  private final Delay indicator = new Delay();
  private Subscription awaited = Subscription.EMPTY;
  private boolean indicating;

  @Inject
  BackgroundTasks(Executor workers, Dialogs dialogs) {
    this.workers = workers;
    this.dialogs = dialogs;
  }

  /** Starts work, and returns what interrupts it and drops its result. */
  public <T> Subscription run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Job<T> job = new Job<>(work, done, failed);
    workers.execute(job.thread);
    return job::cancel;
  }

  /**
   * Starts work that the player waits for, in place of any other. If it takes a noticeable time, a
   * dialog with this title offers to cancel it.
   */
  public <T> void await(
      Text title, Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    cancel();
    indicator.start(NOTICEABLE, () -> indicate(title));
    awaited =
        run(
            work,
            result -> {
              cancel();
              done.accept(result);
            },
            failure -> {
              cancel();
              failed.accept(failure);
            });
  }

  /** Cancels the work that the player waits for. */
  public void cancel() {
    awaited.unsubscribe();
    awaited = Subscription.EMPTY;
    indicator.cancel();
    if (indicating) {
      indicating = false;
      dialogs.close();
    }
  }

  private void indicate(Text title) {
    ProgressBar progress = new ProgressBar();
    progress.setMaxWidth(Double.MAX_VALUE);
    dialogs.showNarrow(title, progress, Widgets.cancel());
    dialogs.onClose(this::cancel);
    indicating = true;
  }

  private static final class Job<T> {
    private final FutureTask<Boolean> thread;
    private boolean cancelled;

    Job(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
      this.thread = new FutureTask<>(() -> Platform.runLater(attempt(work, done, failed)), true);
    }

    void cancel() {
      cancelled = true;
      thread.cancel(true);
    }

    private Runnable attempt(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
      try {
        T result = work.call();
        return () -> {
          if (!cancelled) {
            done.accept(result);
          } else if (result instanceof GameConnection unwanted) {
            unwanted.close();
          }
        };
      } catch (Exception | Error failure) {
        return () -> {
          if (!cancelled) {
            failed.accept(failure);
          }
        };
      }
    }
  }
}
