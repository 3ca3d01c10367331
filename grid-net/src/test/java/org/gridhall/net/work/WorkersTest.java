package org.gridhall.net.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.gridhall.app.threads.ThreadScheduler;
import org.gridhall.core.Budget;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.RefusedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private final Semaphore never = new Semaphore(0);
  private final Workers workers =
      new Workers(System::nanoTime, ThreadScheduler::new, Duration.ofMillis(300));

  @AfterEach
  void release() {
    never.release(10_000);
    workers.close();
  }

  @Test
  void searchesThatIgnoreTheirInterruptAreGivenUpAndOthersGetTheirThreads() {
    List<Throwable> failures = new CopyOnWriteArrayList<>();
    CompletableFuture<String> next = new CompletableFuture<>();
    for (int i = 0; i < Limits.SEARCHES_AT_ONCE; i++) {
      workers.newScheduler().run(cancelled -> hang(), next::complete, failures::add);
    }

    workers.newScheduler().run(cancelled -> "found", next::complete, next::completeExceptionally);

    assertThat(next).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("found");
    await().until(() -> failures.size() == Limits.SEARCHES_AT_ONCE);
    assertThat(failures)
        .allSatisfy(failure -> assertThat(failure).hasMessageStartingWith("The server gave up"));
  }

  @Test
  void analysesAreBoundedAndLeaveTheSearchesTheirThreads() {
    List<Budget> budgets = new CopyOnWriteArrayList<>();
    CompletableFuture<String> move = new CompletableFuture<>();
    for (int i = 0; i < 2 * Limits.SEARCHES_AT_ONCE; i++) {
      workers
          .newScheduler()
          .analyse(budget -> budgets.add(budget) && hang().isEmpty(), done -> {}, failure -> {});
    }

    workers.newScheduler().run(cancelled -> "found", move::complete, move::completeExceptionally);

    assertThat(move).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("found");
    await().until(() -> !budgets.isEmpty());
    assertThat(budgets.get(0).threads()).isOne();
    assertThat(budgets.get(0).timeLeft()).isLessThanOrEqualTo(Limits.LONGEST_ANALYSIS);
  }

  @Test
  void gamesThatHangLeaveAThreadForTheNext() {
    CompletableFuture<String> next = new CompletableFuture<>();
    for (int i = 0; i < 3 * Runtime.getRuntime().availableProcessors(); i++) {
      workers.newScheduler().execute(this::hang);
    }

    workers.newScheduler().execute(() -> next.complete("moved"));

    assertThat(next).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("moved");
  }

  @Test
  void aDealThatHangsIsRefusedAsBusy() {
    assertThatThrownBy(() -> workers.deal(this::hang))
        .isInstanceOfSatisfying(
            RefusedException.class,
            refused -> assertThat(refused.code()).isEqualTo(Refusal.Code.BUSY));
  }

  private String hang() {
    never.acquireUninterruptibly();
    return "too late";
  }
}
