package org.gridhall.engine.store;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.engine.session.Notice;

/**
 * Does all of a store's work on one thread of its own, in the order that it was asked for, so that
 * the window never waits for the disk and always reads what it has written.
 */
public final class Clerk implements AutoCloseable {
  private static final Duration PATIENCE_AT_EXIT = Duration.ofSeconds(20);

  private final Store store;
  private final Executor owner;
  private final Consumer<String> warnings;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread clerk = new Thread(task, "gridhall-store");
            clerk.setDaemon(true);
            return clerk;
          });
  private final Map<String, SavedGame> newest = new ConcurrentHashMap<>();

  /** Answers and warnings are delivered through the owner's executor. */
  public Clerk(Path home, Executor owner, Consumer<String> warnings) {
    this.owner = owner;
    this.warnings = sentence -> owner.execute(() -> warnings.accept(sentence));
    this.store = new Store(home, this.warnings);
  }

  /** Keeps a game to continue. If the disk lags behind the moves, only the newest is written. */
  public void keep(SavedGame game) {
    newest.put(game.id(), game);
    tell(
        disk -> {
          if (newest.remove(game.id(), game)) {
            disk.keep(game);
          }
        });
  }

  public void tell(Consumer<Store> work) {
    if (!thread.isShutdown()) {
      thread.execute(
          () -> {
            try {
              work.accept(store);
            } catch (RuntimeException | LinkageError e) {
              warnings.accept(Notice.explain(e));
            }
          });
    }
  }

  public <T> void ask(Function<Store, T> question, Consumer<T> answer) {
    tell(
        disk -> {
          T result = question.apply(disk);
          owner.execute(() -> answer.accept(result));
        });
  }

  /** Asks and waits, for the little that the first screen cannot do without. */
  public <T> T await(Function<Store, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(store), thread).join();
  }

  /** Waits until all that was asked for is on disk. */
  @Override
  public void close() {
    thread.shutdown();
    try {
      thread.awaitTermination(PATIENCE_AT_EXIT.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
