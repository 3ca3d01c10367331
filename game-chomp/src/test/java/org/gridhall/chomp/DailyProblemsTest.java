package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.given;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.gridhall.chomp.opponent.Staircase;
import org.gridhall.core.Rules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DailyProblemsTest {
  private static final int DAYS = 3700;

  private final Chomp game = new Chomp();
  private final Rules<Bar> rules = game.rules();

  @Test
  void eachDayOfTenYearsHasItsOwnProblemForGood() {
    List<String> texts = LongStream.range(0, DAYS).mapToObj(this::problem).toList();
    assertThat(checksum(texts)).isEqualTo(0x6A780710L);
    List<Bar> problems = texts.stream().map(this::read).toList();
    assertThat(problems).allMatch(problem -> rules.moves(problem).size() >= 4);
    assertThat(problems.stream().map(Bar::shape).distinct().count()).isEqualTo(DAYS);
  }

  @Test
  void everyOtherDayWrapsRound() {
    assertThat(problem(DAYS)).isEqualTo(problem(0));
    assertThat(problem(-10L * DAYS - 1)).isEqualTo(problem(DAYS - 1));
    assertThat(game.dailyProblem(Long.MIN_VALUE)).isPresent();
  }

  @Test
  @Tag("long")
  void justOneBiteWinsEachProblemOfAYear() {
    Map<Staircase, Boolean> known = new HashMap<>();
    for (int day = 0; day < 366; day++) {
      Bar bar = read(problem(day));
      assertThat(rules.moves(bar))
          .as(problem(day))
          .filteredOn(bite -> !isWon(rules.play(bar, bite), known))
          .hasSize(1);
    }
  }

  private boolean isWon(Bar bar, Map<Staircase, Boolean> known) {
    Boolean won = known.get(bar.shape());
    if (won == null) {
      won =
          rules.status(bar).isOver()
              || rules.moves(bar).stream().anyMatch(bite -> !isWon(rules.play(bar, bite), known));
      known.put(bar.shape(), won);
    }
    return won;
  }

  private String problem(long daysOn) {
    return game.dailyProblem(LocalDate.of(2026, 12, 1).toEpochDay() + daysOn).orElseThrow();
  }

  private Bar read(String text) {
    return given(game, text).state();
  }

  private static long checksum(List<String> lines) {
    CRC32 sum = new CRC32();
    sum.update(String.join("\n", lines).getBytes(StandardCharsets.US_ASCII));
    return sum.getValue();
  }
}
