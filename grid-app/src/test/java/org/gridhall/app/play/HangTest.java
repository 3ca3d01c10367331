package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.gridhall.app.Games;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.QuickScheduler;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.view.Event;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Move;
import org.gridhall.core.Timing;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class HangTest extends AppFixture {
  private final CountDownLatch hanging = new CountDownLatch(1);
  private final Semaphore testOver = new Semaphore(0);

  private final class Hanging extends Fill {
    @Override
    public Board<Spot> play(Board<Spot> board, Move move) {
      if (move.toString().equals("b1")) {
        hanging.countDown();
        testOver.acquireUninterruptibly();
      }
      return super.play(board, move);
    }
  }

  @Test
  void aRuleThatNeverReturnsCostsOnlyItsOwnGameWhichOpensAgainAsItWas()
      throws InterruptedException {
    games = new Games(catalog, profile, QuickScheduler::new);
    TestScreen stuck = start(new Hanging(), Map.of());
    stuck.press("a1").await(view -> view.moves().size() == 1);
    stuck.press("b1");
    hanging.await();

    IntStream.range(0, HangWatch.PATIENCE_SECONDS).forEach(second -> HangWatch.lookAtAll());

    assertThat(stuck.last(Event.Closed.class).reason().words())
        .isEqualTo("Fill has a fault: one of its rules never returns.");
    stuck.leave();
    start("chomp", TWO_PEOPLE).press("g4").await(view -> view.moves().size() == 1);
    connect(stuck.view().ref()).press("c1").await(view -> view.moves().size() == 2);
    testOver.release();
  }

  @Test
  void aRuleThatReturnsAfterAllDoesNotOverwriteTheGameThatWasOpenedAgain() {
    Fill slow =
        new Fill() {
          @Override
          public Timing timing(Choices choices) {
            return Timing.stopwatch();
          }

          @Override
          public Board<Spot> play(Board<Spot> board, Move move) {
            if (move.toString().equals("b1")) {
              IntStream.range(0, HangWatch.PATIENCE_SECONDS)
                  .forEach(second -> HangWatch.lookAtAll());
            }
            return super.play(board, move);
          }
        };
    TestScreen stuck = start(slow, Map.of()).press("a1 b1");
    assertThat(stuck.events(Event.Closed.class)).hasSize(1);
    stuck.leave();

    connect(stuck.view().ref()).press("c1 a2").leave();
    time.pass(20_000);

    assertThat(connect(stuck.view().ref()).moves()).isEqualTo("a1 c1 a2");
  }
}
