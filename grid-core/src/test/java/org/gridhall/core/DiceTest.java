package org.gridhall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void theNumbersAreSplitMix64s() {
    assertThat(LongStream.generate(Dice.seeded(0)::nextLong).limit(3))
        .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL);
    // The JDK has the same generator, though it does not promise to keep it.
    for (long seed = -50; seed < 50; seed++) {
      assertThat(Dice.seeded(seed).nextLong()).isEqualTo(new SplittableRandom(seed).nextLong());
    }
  }

  @Test
  void neighbouringSeedsTossDifferentCoins() {
    assertThat(IntStream.range(0, 1000).map(seed -> Dice.seeded(seed).nextInt(2)).sum())
        .isBetween(450, 550);
  }

  @Test
  void numbersStayInTheirRange() {
    Dice dice = Dice.seeded(1);
    assertThat(IntStream.generate(() -> dice.nextInt(3)).limit(200)).containsOnly(0, 1, 2);
    assertThat(DoubleStream.generate(dice::nextDouble).limit(200)).allMatch(x -> x >= 0 && x < 1);
    assertThatThrownBy(() -> dice.nextInt(0)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void everyOrderIsShuffledAboutEquallyOften() {
    Dice dice = Dice.seeded(2);
    Map<List<Integer>, Long> counts =
        Stream.generate(() -> dice.shuffled(List.of(1, 2, 3)))
            .limit(6000)
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
    assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
  }
}
