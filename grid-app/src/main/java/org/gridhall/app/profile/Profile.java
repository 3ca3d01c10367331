package org.gridhall.app.profile;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.store.DataFolder;
import org.gridhall.app.store.PrivateFiles;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One person's settings, games and results. Any thread may use it. All work on the disk is done in
 * the order that it was asked for, on another thread, so nobody waits for a write and each read
 * sees the writes before it. What the disk refuses is tried again until it is written.
 */
public final class Profile implements AutoCloseable {
  private static final Duration RETRY_EVERY = Duration.ofSeconds(2);
  private static final Duration PATIENCE_AT_EXIT = Duration.ofSeconds(20);
  private static final List<String> PRIVATE_FOLDERS =
      List.of(
          "tickets",
          "rooms",
          "hosted-rooms",
          "playing",
          "shelved",
          "finished",
          "studied",
          "seen",
          "damaged");
  private static final String SOLVED = "solved.txt";

  private final DataFolder folder;
  private final Executor thread;
  private final Consumer<Text> warnings;
  private final SettingsFile settings;
  private final SaveFolders games;
  private final SeenDeals seen;
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
  private volatile boolean pending;
  private volatile boolean closed;
  private boolean retrying;

  /** The save that waits at the end of the queue, until the thread takes it. */
  private AtomicReference<@Nullable Snapshot> lastInLine = new AtomicReference<>();

  /** Opens a folder, which need not exist yet. Warnings for the player come on any thread. */
  public Profile(Path folder, Consumer<Text> warnings) {
    this(folder, warnings, new SerialExecutor());
  }

  /** Takes the executor for the disk, which runs one task at a time. */
  public Profile(Path root, Consumer<Text> warnings, Executor thread) {
    this(new DataFolder(root, warnings), warnings, thread);
  }

  private Profile(DataFolder folder, Consumer<Text> warnings, Executor thread) {
    this.folder = folder;
    this.settings = new SettingsFile(folder);
    this.thread = thread;
    this.warnings = warnings;
    this.games = new SaveFolders(folder);
    this.seen = new SeenDeals(folder);
    thread.execute(
        () -> PRIVATE_FOLDERS.stream().map(folder::resolve).forEach(PrivateFiles::restrict));
  }

  /**
   * Opens a folder only to look at it, on the caller's thread. Even a damaged file is not moved.
   */
  public static Profile forReading(Path root, Consumer<Text> warnings) {
    return new Profile(
        new DataFolder(root, warnings).leavingDamagedFiles(), warnings, Runnable::run);
  }

  public CompletableFuture<Settings> settings() {
    return enqueueQuery(settings::read);
  }

  /** Changes the settings as they are on disk now, so that another copy's changes are kept. */
  public void changeSettings(UnaryOperator<Settings> change) {
    enqueue(() -> settings.change(change));
  }

  /** Returns what it takes to sit down again in the room with this id. */
  public CompletableFuture<Optional<Ticket>> ticket(String room) {
    return enqueueQuery(() -> folder.read(ticketFile(room), Ticket.JSON));
  }

  public void keepTicket(String room, Ticket ticket) {
    enqueue(() -> folder.write(ticketFile(room), Ticket.JSON.write(ticket)));
  }

  /**
   * Makes a game the one of its kind to continue, and saves it.
   *
   * @return the unfinished game that it has pushed aside
   */
  public CompletableFuture<Optional<SavedGame>> begin(Snapshot snapshot) {
    save(snapshot);
    return enqueueQuery(() -> games.shelveOthers(snapshot.game()));
  }

  /**
   * Saves a game, and records its result if it has one. Whether that is unassisted is decided here,
   * from all attempts at its deal. If the disk lags behind the moves, a save takes the place of the
   * one before it.
   */
  public synchronized void save(Snapshot snapshot) {
    Snapshot waiting = lastInLine.get();
    if (waiting != null
        && waiting.game().id().equals(snapshot.game().id())
        && waiting.game().result() == null
        && lastInLine.compareAndSet(waiting, snapshot)) {
      return;
    }
    AtomicReference<@Nullable Snapshot> place = new AtomicReference<>(snapshot);
    enqueue(
        () -> {
          Snapshot newest = Objects.requireNonNull(place.getAndSet(null));
          games.save(seen.note(newest), newest.unfinished());
        });
    lastInLine = place;
  }

  public StudyFile study(String game, String id) {
    return new StudyFile(folder, game, id, this::enqueue);
  }

  /** Returns the keys of the problems that have been solved. */
  public CompletableFuture<Set<String>> solved() {
    return enqueueQuery(this::readSolved);
  }

  public void markSolved(String key) {
    enqueue(
        () -> {
          if (!readSolved().contains(key)) {
            folder.append(
                folder.resolve(SOLVED), (key + "\n").getBytes(StandardCharsets.ISO_8859_1));
          }
        });
  }

  /** Returns whether a game here has been played on this one's deal. */
  public CompletableFuture<Boolean> hasSeenDeal(Snapshot snapshot) {
    return enqueueQuery(() -> seen.knows(snapshot));
  }

  /**
   * Returns the ids of the kinds of game that have one in any of these states. It reads no file.
   */
  public CompletableFuture<List<String>> gameIds(SaveState... states) {
    return enqueueQuery(
        () ->
            Stream.of(states)
                .flatMap(state -> games.gameIds(state).stream())
                .distinct()
                .sorted()
                .toList());
  }

  /** Lists the games of one kind that are in any of these states, oldest first. */
  public CompletableFuture<List<ListedGame>> list(String game, SaveState... states) {
    return enqueueQuery(
        () ->
            Stream.of(states)
                .flatMap(state -> games.list(state, game).stream())
                .sorted(Comparator.comparing(ListedGame::date))
                .toList());
  }

  /** Returns a game's finished games, with the options that it has today. */
  public CompletableFuture<Results> results(Game<?> game) {

    return list(game.about().id(), SaveState.FINISHED)
        .thenApply(all -> new Results(all.stream().map(result -> result.under(game)).toList()));
  }

  /** Reads a listed game whole; nothing if its file has gone or is damaged. */
  public CompletableFuture<Optional<SavedGame>> load(ListedGame listed) {
    return enqueueQuery(() -> games.load(listed));
  }

  /** Completes when the disk has been given all that was asked for so far. */
  public CompletableFuture<Boolean> flushed() {
    return enqueueQuery(() -> !folder.isPending());
  }

  /** Returns whether something is kept only in memory, because the disk refuses it. */
  public boolean isPending() {
    return pending;
  }

  /** Calls an action whenever {@link #isPending} changes, and returns what stops that. */
  public Runnable watch(Runnable watcher) {
    watchers.add(watcher);
    return () -> watchers.remove(watcher);
  }

  /** Tries once more what is pending, and waits for the disk. */
  @Override
  public void close() {
    closed = true;
    enqueue(this::retry);
    flushed().completeOnTimeout(false, PATIENCE_AT_EXIT.toSeconds(), TimeUnit.SECONDS).join();
  }

  private Set<String> readSolved() {
    byte[] lines = folder.bytes(folder.resolve(SOLVED)).orElse(new byte[0]);
    return new String(lines, StandardCharsets.ISO_8859_1).lines().collect(Collectors.toSet());
  }

  private synchronized void enqueue(Runnable work) {
    lastInLine = new AtomicReference<>();
    thread.execute(
        () -> {
          Faults.run(work, failure -> warnings.accept(Faults.explain(failure)));
          notePending();
        });
  }

  private <T> CompletableFuture<T> enqueueQuery(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, this::enqueue);
  }

  private void notePending() {
    if (pending != folder.isPending()) {
      pending = folder.isPending();
      watchers.forEach(Runnable::run);
    }
    if (pending && !retrying && !closed) {
      retrying = true;
      CompletableFuture.delayedExecutor(
              RETRY_EVERY.toMillis(), TimeUnit.MILLISECONDS, this::enqueue)
          .execute(this::retryWhileOpen);
    }
  }

  private void retryWhileOpen() {
    retrying = false;
    if (!closed) {
      retry();
    }
  }

  private void retry() {
    settings.retry();
    folder.retry();
  }

  private Path ticketFile(String room) {
    return folder.resolve("tickets").resolve(room + ".json");
  }
}
