package org.gridhall.noahsark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Choices;
import org.gridhall.core.Options;
import org.gridhall.core.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoahsArkOptionsTest {
  @ParameterizedTest
  @CsvSource({
    "'', 16, 200",
    "width=6 height=6, 6, 120",
    "width=12 height=10 kinds=26, 26, 240",
    "width=6 height=6 kinds=7, 7, 90",
    "width=2 height=2, 2, 10",
    "width=5 height=7, 7, 85",
    "width=100 height=100, 26, 25000",
    "width=100 height=100 seconds=25000, 26, 25000"
  })
  void defaultsFitTheBoard(String asked, int kinds, int seconds) {
    assertThat(resolve(asked).toString())
        .endsWith("kinds=" + kinds + " seconds=" + seconds + " path=any");
  }

  @Test
  void moreKindsThanPairsAreRefused() {
    assertThatThrownBy(() -> resolve("width=3 height=3 kinds=5"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("A board of 3 by 3 holds 4 pairs, too few for 5 kinds.");
  }

  @Test
  void theTimerCountsDownForFiveASecondUnlessItIsZero() {
    Timing timing = new NoahsArk().timing(resolve(""));
    assertThat(timing.limit()).hasValue(Duration.ofSeconds(200));
    assertThat(timing.bonusPerSecond()).isEqualTo(5);
    assertThat(new NoahsArk().timing(resolve("seconds=0")).isTimed()).isFalse();
  }

  @Test
  void theUntimedPresetIsTheDefaultBoardWithoutItsTimer() {
    Options options = new NoahsArk().options();
    assertThat(options.resolve(options.presets().getOrDefault("Untimed", Map.of())).texts())
        .isEqualTo(resolve("seconds=0").texts());
  }

  private static Choices resolve(String asked) {
    return new NoahsArk().options().resolve(Options.parse(asked));
  }
}
