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

  /** The game's thread, watched for a task that hangs. */
  private final Scheduler thread;

  /** The same thread, but after each task the game is stored and shown. */
  private final Scheduler scheduler;

  private final CurrentGame<S> current;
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
    this.current = new CurrentGame<>(state, storage, scheduler, this::tellEveryone, this::closeNow);
    scheduler.execute(current::begin);
  }

  public GameConnection join(Visitor visitor, GameScreen screen) {
    Viewer<S> viewer = new Viewer<>(visitor, screen, current, scheduler);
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
    thread.execute(() -> closeNow(reason));
    return closed.copy();
  }

  private void handle(Viewer<S> viewer, Command command) {
    if (!viewers.contains(viewer)) {
      return;
    }
    current.turns().checkTime();
    catchUp();
    try {
      new CommandHandler<>(current, viewer).handle(command);
    } catch (CommandRefusedException e) {
      viewer.tell(e.event());
    }
  }

  /** A fault in a game's code ends one task, not the game. */
  private void run(Runnable task) {
    if (!closing) {
      Faults.run(task, current::fail);
    }
    if (!closing) {
      Faults.run(this::catchUp, current::fail);
      if (!publishing) {
        // Tasks that are waiting go first, so that a burst of commands costs one view.
        publishing = true;
        thread.execute(this::publish);
      }
    }
  }

  /** Brings all up to date with the game, and stores it, even if one viewer's board has a fault. */
  private void catchUp() {
    viewers.forEach(viewer -> Faults.run(viewer::follow, current::fail));
    current.follow(viewers.stream().anyMatch(Viewer::isPresent));
    current.store();
    viewers.forEach(viewer -> viewer.bestResults().follow(current.session()));
    keepTicking();
  }

  private void publish() {
    publishing = false;
    if (!closing) {
      viewers.forEach(Viewer::publish);
    }
  }

  private void keepTicking() {
    boolean running = current.table().clock().isRunning();
    if (!running && !current.claimTimer().isCounting()) {
      return;
    }
    Duration wait =
        current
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
      tick = thread.after(wait, () -> Faults.run(() -> tick(set), current::fail));
    }
  }

  /** The screens count the seconds themselves, but a game may draw its countdown. */
  private void tick(long set) {
    tick = null;
    boolean overslept = thread.nanoTime() - set > OVERSLEPT.toNanos();
    if (overslept) {
      viewers.forEach(Viewer::refresh);
    }
    if (current.turns().checkTime()
        || overslept
        || current.claimTimer().isCounting()
        || current.table().clock().timing().limit().isPresent()) {
      run(() -> {});
    } else {
      current.store();
      keepTicking();
    }
  }

  private void tellEveryone(Event event) {
    viewers.forEach(viewer -> viewer.tell(event));
  }

  private void closeNow(Text reason) {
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
    Faults.run(current::close, current::fail);
    viewers.forEach(Viewer::leave);
    viewers.clear();
  }

  /**
   * The game's thread is lost. All that was shown is stored, so the game can be opened again as it
   * was. Should the rule return after all, nothing may overwrite that.
   */
  private void giveUp(Game<?> game) {
    closing = true;
    current.autosave().stop();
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
