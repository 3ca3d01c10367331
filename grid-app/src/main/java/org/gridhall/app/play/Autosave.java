package org.gridhall.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridhall.app.session.FilePlace;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Stores a controller's game whenever it has changed, and knows the game that it has pushed aside.
 */
final class Autosave {
  /** How much playing time a crash may take back, when no move is made meanwhile. */
  private static final Duration CLOCK_SAVED_EVERY = Duration.ofSeconds(5);

  private final GameStorage storage;
  private final Scheduler scheduler;
  private volatile boolean stopped;
  private @Nullable GameSession<?> begun;
  private @Nullable Stamp stored;
  private @Nullable SavedGame previous;

  /** All that decides whether the game must be stored again. */
  private record Stamp(
      int version,
      Set<Help> helps,
      Seating seating,
      List<String> holders,
      Map<Cell, List<String>> pencilMarks,
      OptionalInt trial,
      boolean paused,
      long period) {}

  Autosave(GameStorage storage, Scheduler scheduler) {
    this.storage = storage;
    this.scheduler = scheduler;
  }

  /** Takes a game that has been opened or dealt, and its {@link Turns#version}. */
  void begin(PlayState<?> state, int version) {
    begun = state.session();
    stored = stamp(state, version);
    previous = null;
    if (stopped) {
      return;
    }
    var unused =
        storage
            .begin(state)
            .thenAccept(
                pushedAside ->
                    scheduler.execute(
                        () -> {
                          if (state.session().equals(begun)) {
                            previous =
                                pushedAside
                                    .filter(game -> GameSession.roomOf(game.id()).isEmpty())
                                    .orElse(null);
                          }
                        }));
  }

  void storeIfChanged(PlayState<?> state, int version) {
    Stamp present = stamp(state, version);
    if (stopped || present.equals(stored)) {
      return;
    }
    stored = present;
    storage.save(state);
    GameSession<?> session = state.session();
    if (session.isSolo()
        && !session.isForStudy()
        && session.table().status().winner().isPresent()) {
      session.place().ifPresent(FilePlace::markSolved);
    }
  }

  /** Leaves the stored game as it is from now on. Any thread may ask. */
  void stop() {
    stopped = true;
  }

  void callOff(PlayState<?> state) {
    stop();
    storage.calledOff(state);
  }

  boolean hasPrevious() {
    return previous != null;
  }

  /** Returns the unfinished game that the present one has pushed aside. */
  <S> GameSession<S> takePrevious(Game<S> game) {
    Optional<SavedGame> saved = Optional.ofNullable(previous).flatMap(storage::reread);
    previous = null;
    return Saves.restore(saved.orElseThrow(Text.of("menu.gone")::refusal), game);
  }

  private static Stamp stamp(PlayState<?> state, int version) {
    GameSession<?> session = state.session();
    GameClock clock = session.table().clock();
    // A clock that is not read for long takes the gap for sleep.
    long period = clock.elapsed().dividedBy(CLOCK_SAVED_EVERY);
    return new Stamp(
        version,
        Set.copyOf(session.helps()),
        session.seating(),
        state.holders(),
        Map.copyOf(session.pencilMarks()),
        session.trial(),
        clock.isPaused(),
        clock.timing().isTimed() ? period : 0);
  }
}
