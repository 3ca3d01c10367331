package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.given;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DailyProblemsTest {

  private final Chomp game = new Chomp();

  @Test
  void noDaysProblemEverChanges() {
    // More days than there are problems, on both sides of day 0.
    assertThat(LongStream.range(-2000, 2000).mapToObj(game::dailyProblem).toList().hashCode())
        .isEqualTo(308132813);
  }

  @Test
  @Tag("long")
  void justOneBiteWinsEachProblemOfAYear() {
    PlainSearch search = new PlainSearch();
    for (int day = 0; day < 366; day++) {
      String problem = game.dailyProblem(day).orElseThrow();
      assertThat(search.winningBites(given(game, problem).state())).as(problem).hasSize(1);
    }
  }
}
