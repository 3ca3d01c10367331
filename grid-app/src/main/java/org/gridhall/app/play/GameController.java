package org.gridhall.app.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game, and those that follow it, for all who look at it. Any thread may call it; the work
 * is done one task at a time on its scheduler's thread. After each task the game is stored, and
 * then each viewer is shown what has changed.
 */
public final class GameController<S> {
  private static final Duration TICK = Duration.ofSeconds(1);

  /** A tick this late means that the computer has slept, and the screens' clocks have run ahead. */
  private static final Duration OVERSLEPT = Duration.ofSeconds(3);

  /**
   * While a game's rules hang, commands past this many are dropped, so that they cannot fill the
   * memory.
   */
  private static final int MOST_UNREAD = 2000;

  private final AtomicInteger unread = new AtomicInteger();
  private final Scheduler thread;
  private final Scheduler scheduler;
  private final Series<S> series;
  private final List<Viewer<S>> viewers = new ArrayList<>();
  private final Set<GameScreen> screens = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Text> closed = new CompletableFuture<>();
  private Scheduler.@Nullable Job tick;
  private long tickDue;
  private boolean publishing;
  private volatile boolean closing;

  public GameController(PlayState<S> state, GameStorage storage, Scheduler owner) {
    Game<S> game = state.session().table().game();
    this.thread = new GuardedScheduler(owner, new HangWatch(() -> giveUp(game))::during);
    this.scheduler = new GuardedScheduler(thread, this::run);
    this.series = new Series<>(state, storage, scheduler, this::tellEveryone, this::shut);
    scheduler.execute(series::begin);
  }

  public GameConnection join(Visitor visitor, GameScreen screen) {
    Viewer<S> viewer = new Viewer<>(visitor, screen, series, scheduler);
    screens.add(screen);
    tellIfClosed();
    scheduler.execute(
        () -> {
          viewers.add(viewer);
          viewer.arrive();
        });
    return new GameConnection() {
      @Override
      public void send(Command command) {
        if (unread.get() < MOST_UNREAD) {
          unread.incrementAndGet();
          scheduler.execute(
              () -> {
                unread.decrementAndGet();
                handle(viewer, command);
              });
        }
      }

      @Override
      public void close() {
        screens.remove(screen);
        scheduler.execute(
            () -> {
              if (viewers.remove(viewer)) {
                viewer.leave();
              }
            });
      }
    };
  }

  /** Stops the game, stores it, and tells whoever is still there why. */
  public CompletableFuture<?> close(Text reason) {
    thread.execute(() -> shut(reason));
    return closed.copy();
  }

  private void handle(Viewer<S> viewer, Command command) {
    if (!viewers.contains(viewer)) {
      return;
    }
    series.turns().checkTime();
    settle();
    try {
      new CommandHandler<>(series, viewer).handle(command);
    } catch (CommandRefusedException e) {
      viewer.tell(e.event());
    }
  }

  /** A fault in a game's code ends one task, not the game. */
  private void run(Runnable task) {
    if (!closing) {
      Faults.run(task, series::fail);
    }
    if (!closing) {
      Faults.run(this::settle, series::fail);
      if (!publishing) {
        // Tasks that are waiting go first, so that a burst of commands costs one view.
        publishing = true;
        thread.execute(this::publish);
      }
    }
  }

  private void settle() {
    viewers.forEach(Viewer::follow);
    series.follow(viewers.stream().anyMatch(Viewer::isPresent));
    series.store();
    viewers.forEach(Viewer::followResults);
    keepTicking();
  }

  private void publish() {
    publishing = false;
    if (!closing) {
      viewers.forEach(Viewer::publish);
    }
  }

  private void keepTicking() {
    boolean running = series.table().clock().isRunning();
    if (!running && !series.absence().isCounting()) {
      return;
    }
    Duration wait =
        series
            .table()
            .timeLeft()
            .filter(left -> running && left.compareTo(TICK) < 0)
            .map(left -> left.plusMillis(1))
            .orElse(TICK);
    long set = thread.nanoTime();
    // The turn may have passed to a seat whose flag falls before the tick that is set.
    if (tick == null || set + wait.toNanos() - tickDue < 0) {
      Optional.ofNullable(tick).ifPresent(Scheduler.Job::cancel);
      tickDue = set + wait.toNanos();
      tick = thread.after(wait, () -> Faults.run(() -> tick(set), series::fail));
    }
  }

  /** The screens count the seconds themselves, but a game may draw its countdown. */
  private void tick(long set) {
    tick = null;
    boolean overslept = thread.nanoTime() - set > OVERSLEPT.toNanos();
    if (overslept) {
      viewers.forEach(Viewer::refresh);
    }
    if (series.turns().checkTime()
        || overslept
        || series.absence().isCounting()
        || series.table().clock().timing().limit().isPresent()) {
      run(() -> {});
    } else {
      series.store();
      keepTicking();
    }
  }

  private void tellEveryone(Event event) {
    viewers.forEach(viewer -> viewer.tell(event));
  }

  private void shut(Text reason) {
    if (closing) {
      return;
    }
    closing = true;
    stop();
    closed.complete(reason);
    tellIfClosed();
  }

  private void stop() {
    if (tick != null) {
      tick.cancel();
    }
    Faults.run(series::close, series::fail);
    viewers.forEach(Viewer::leave);
    viewers.clear();
  }

  /**
   * The game's thread is lost. All that was shown is stored, so the game can be opened again as it
   * was. Should the rule return after all, nothing may overwrite that.
   */
  private void giveUp(Game<?> game) {
    closing = true;
    series.stopStoring();
    thread.execute(this::stop);
    closed.complete(Faults.explain(Turns.hang(game)));
    tellIfClosed();
  }

  private void tellIfClosed() {
    if (closed.isDone()) {
      for (GameScreen screen : List.copyOf(screens)) {
        if (screens.remove(screen)) {
          screen.tell(new Event.Closed(closed.join()));
        }
      }
    }
  }
}
