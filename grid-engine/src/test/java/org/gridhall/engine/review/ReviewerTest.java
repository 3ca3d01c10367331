package org.gridhall.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Test;

class ReviewerTest {
  @Test
  void eachMoveIsJudgedOnceInTheOrderThatTheAdvisorFirstAskedFor() {
    AtomicBoolean backward = new AtomicBoolean(true);
    Fill game =
        Fill.advisedBy(
            new Advisor<>() {
              @Override
              public boolean reviewsBackward() {
                return backward.getAndSet(false);
              }
            });
    Table<Board<Spot>> table = new Table<>(Start.read(game, "...", Map.of(), 0));
    table.playAll("a1 b1 c1");

    try (Reviewer<?> reviewer = new Reviewer<>(table.playedLine(), Reviewer.USUAL_TIME)) {
      assertThat(IntStream.range(0, 3).map(done -> reviewer.judgeAfter(done, () -> false).index()))
          .containsExactly(2, 1, 0);
    }
  }
}
