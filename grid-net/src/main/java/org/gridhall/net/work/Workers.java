package org.gridhall.net.work;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.app.threads.ThreadScheduler;
import org.gridhall.core.Budget;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;

/**
 * The threads that all games of a server share. Slow work has its own, so that it never holds up a
 * move.
 */
public final class Workers implements AutoCloseable {
  private static final int WAITING_THREADS = 8;

  private final LongSupplier nanoTime;
  private final Function<Executor, Scheduler> owners;
  private final Duration patience;
  private final ElasticPool games =
      new ElasticPool("game", Math.max(2, Runtime.getRuntime().availableProcessors()));
  private final ElasticPool disk = new ElasticPool("disk", WAITING_THREADS);
  private final ElasticPool entries = new ElasticPool("entry", WAITING_THREADS);
  private final WorkerPool deals;
  private final WorkerPool searches;
  private final WorkerPool analyses;

  public Workers(LongSupplier nanoTime) {
    this(nanoTime, ThreadScheduler::new, Limits.LONGEST_WORK);
  }

  /** Takes what gives a game's thread its timers, and how long any slow work may take. */
  public Workers(LongSupplier nanoTime, Function<Executor, Scheduler> owners, Duration patience) {
    this.owners = owners;
    this.nanoTime = nanoTime;
    this.patience = patience;
    this.deals = new WorkerPool("deal", Limits.DEALS_AT_ONCE, patience);
    this.searches = new WorkerPool("search", Limits.SEARCHES_AT_ONCE, patience);
    this.analyses = new WorkerPool("analysis", Limits.ANALYSES_AT_ONCE, patience);
  }

  public long nanoTime() {
    return nanoTime.getAsLong();
  }

  /** Returns a scheduler with a new owner thread, for one game. */
  public Scheduler newScheduler() {
    return new SharingScheduler(owners.apply(new SerialExecutor(games)));
  }

  /** Returns an executor that works for one profile, a task at a time. */
  public Executor newDiskThread() {
    return new SerialExecutor(disk);
  }

  /** Lets a connection in, which may wait for the disk or for a game to be replayed. */
  public void enter(Runnable work) {
    entries.execute(work);
  }

  /**
   * Waits for a deal, or for other slow work that a request needs, and throws what that throws.
   *
   * @throws RefusedException if too many are waiting, or the wait and the work take too long
   */
  public <T> T deal(Supplier<T> work) {
    if (deals.waiting() >= Limits.WAITING_DEALS) {
      throw new RefusedException(Code.BUSY, Text.of("net.busyDealing"));
    }
    CompletableFuture<T> result = deals.submit(work);
    try {
      return result.get(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TimeoutException) {
        throw deals.tooSlow();
      }
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new CompletionException(e.getCause());
    } catch (TimeoutException e) {
      throw deals.tooSlow();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      result.cancel(true);
    }
  }

  @Override
  public void close() {
    deals.close();
    searches.close();
    analyses.close();
    entries.close();
    games.close();
    disk.close();
  }

  private final class SharingScheduler implements Scheduler {
    private final Scheduler owner;

    SharingScheduler(Scheduler owner) {
      this.owner = owner;
    }

    @Override
    public <T> Job run(
        Function<BooleanSupplier, T> work, Consumer<T> done, Consumer<Throwable> failed) {
      return runIn(searches, work, done, failed);
    }

    /** Analyses take turns on a thread of their own, so that no move or hint waits for one. */
    @Override
    public <T> Job analyse(Function<Budget, T> work, Consumer<T> done, Consumer<Throwable> failed) {
      return runIn(
          analyses,
          cancelled -> {
            Budget turn = Budget.of(Limits.ANALYSIS_WHILE_OTHERS_WAIT);
            return work.apply(
                Budget.of(Limits.LONGEST_ANALYSIS)
                    .cancelledBy(cancelled)
                    .cancelledBy(() -> analyses.waiting() > 0 && turn.isSpent()));
          },
          done,
          failed);
    }

    private <T> Job runIn(
        WorkerPool pool,
        Function<BooleanSupplier, T> work,
        Consumer<T> done,
        Consumer<Throwable> failed) {
      AtomicBoolean settled = new AtomicBoolean();
      CompletableFuture<T> result = pool.submit(() -> work.apply(settled::get));
      var unused =
          result.whenCompleteAsync(
              (value, failure) -> {
                if (settled.getAndSet(true)) {
                  return;
                }
                if (failure == null) {
                  done.accept(value);
                } else {
                  failed.accept(
                      failure instanceof TimeoutException
                          ? pool.tooSlow().text().refusal()
                          : failure);
                }
              },
              owner::execute);
      return () -> {
        settled.set(true);
        result.cancel(true);
      };
    }

    @Override
    public Job after(Duration delay, Runnable action) {
      return owner.after(delay, action);
    }

    @Override
    public void execute(Runnable task) {
      owner.execute(task);
    }

    @Override
    public long nanoTime() {
      return Workers.this.nanoTime();
    }

    @Override
    public void dispose(Runnable closing) {
      owner.dispose(closing);
    }
  }
}
