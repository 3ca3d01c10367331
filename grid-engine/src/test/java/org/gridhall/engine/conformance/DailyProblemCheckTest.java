package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;
import static org.gridhall.engine.conformance.ConformanceAssertions.run;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import org.gridhall.engine.fixture.Fill;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DailyProblemCheckTest {
  private static final List<String> PROBLEMS = List.of("o.", ".o");

  @Test
  void aListThatGoesRoundPasses() {
    Fill game = setting(day -> PROBLEMS.get(Math.floorMod(day, 2)));
    assertThat(run(Check.DAILY_PROBLEMS, game, new Coverage())).isEmpty();
  }

  @Test
  void aRemainderThatTurnsNegativeIsReported() {
    assertReported("day: -7", day -> PROBLEMS.get((int) (day % 2)));
  }

  @Test
  void aDayWithoutAProblemIsReported() {
    assertReported("Only one of this day and day 0", day -> day > 100 ? null : "o.");
  }

  @Test
  void aProblemThatChangesIsReported() {
    AtomicInteger calls = new AtomicInteger();
    assertReported("two different problems", day -> PROBLEMS.get(calls.getAndIncrement() % 2));
  }

  @Test
  void aProblemThatCannotBeReadOrIsOverIsReported() {
    assertReported("refused to start", day -> "o?");
    assertReported("no legal move", day -> "oo");
  }

  private static void assertReported(String words, LongFunction<@Nullable String> problems) {
    assertBreaks(Check.DAILY_PROBLEMS, words, setting(problems));
  }

  private static Fill setting(LongFunction<@Nullable String> problems) {
    return new Fill() {
      @Override
      public Optional<String> dailyProblem(long day) {
        return Optional.ofNullable(problems.apply(day));
      }
    };
  }
}
