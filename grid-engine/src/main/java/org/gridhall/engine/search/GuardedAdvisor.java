package org.gridhall.engine.search;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.text.Text;
import org.gridhall.engine.threads.Daemons;
import org.gridhall.engine.threads.Watchdog;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game's advisor on a thread of its own, so that one that never returns can be left behind.
 * That is reported once; from then on no question gets an answer, and the host searches instead.
 */
final class GuardedAdvisor<S> implements AutoCloseable {

  private final Game<S> game;
  private final Duration grace;
  private final ExecutorService thread;
  private volatile @Nullable Advisor<S> advisor;
  private boolean abandoned;

  /** Takes how long after its budget an answer may come. */
  GuardedAdvisor(Game<S> game, Duration grace) {
    this.game = game;
    this.grace = grace;
    this.thread =
        new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Daemons.named("advisor"));
  }

  /** Returns the answer to a question, or throws what the advisor threw. */
  <T> T ask(Budget budget, Function<Advisor<S>, T> question) {
    if (abandoned) {
      return question.apply(new Advisor<S>() {});
    }
    return await(thread.submit(() -> question.apply(open())), () -> !budget.isSpent());
  }

  @Override
  public void close() {
    Advisor<S> open = advisor;
    advisor = null;
    if (open != null && !abandoned) {
      await(thread.submit(open::close, open), () -> false);
    }
  }

  private Advisor<S> open() {
    Advisor<S> open = advisor;
    if (open == null) {
      open = game.advisor();
      advisor = open;
    }
    return open;
  }

  private <T> T await(Future<T> answer, BooleanSupplier hasTime) {
    try {
      return Watchdog.await(answer, grace, hasTime);
    } catch (InterruptedException e) {
      try {
        // The next question must not begin before this one has ended.
        return await(answer, () -> false);
      } finally {
        Thread.currentThread().interrupt();
      }
    } catch (ExecutionException e) {
      throw unchecked(e);
    } catch (TimeoutException e) {
      abandoned = true;
      answer.cancel(true);
      throw new PluginFault(game, Text.of("plugin.advisorHangs"));
    }
  }

  private static RuntimeException unchecked(ExecutionException failure) {
    if (failure.getCause() instanceof Error error) {
      throw error;
    }
    return failure.getCause() instanceof RuntimeException fault
        ? fault
        : new IllegalStateException(failure.getCause());
  }
}
