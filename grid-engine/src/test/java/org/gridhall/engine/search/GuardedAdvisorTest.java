package org.gridhall.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.engine.search.TestGames.TicTacToe;
import org.junit.jupiter.api.Test;

class GuardedAdvisorTest {
  private final Semaphore release = new Semaphore(0);
  private final Budget spent = Budget.of(Duration.ZERO);
  private final TextGame stubborn =
      TicTacToe.advisedBy(
          new Advisor<>() {
            @Override
            public Optional<Hint> hint(String state, Budget budget) {
              release.acquireUninterruptibly();
              return Optional.of(Hint.withoutMove("At last."));
            }
          });

  @Test
  void anAdvisorThatNeverReturnsIsReportedOnceAndThenLeftOut() {
    try (GuardedAdvisor<String> guard = new GuardedAdvisor<>(stubborn, Duration.ofMillis(100))) {
      assertThatThrownBy(() -> hint(guard))
          .hasMessageContaining("Text has a fault: its advisor did not return");
      assertThat(hint(guard)).isEmpty();
    } finally {
      release.release();
    }
  }

  @Test
  void anInterruptedCallerStillWaitsForTheAnswerAndStaysInterrupted() {
    try (GuardedAdvisor<String> guard = new GuardedAdvisor<>(stubborn, Duration.ofMinutes(1))) {
      release.release();
      Thread.currentThread().interrupt();
      assertThat(hint(guard)).isPresent();
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private Optional<Hint> hint(GuardedAdvisor<String> guard) {
    return guard.ask(spent, own -> own.hint(TicTacToe.EMPTY, spent));
  }
}
