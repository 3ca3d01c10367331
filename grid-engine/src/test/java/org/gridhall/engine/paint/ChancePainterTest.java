package org.gridhall.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChancePainterTest {
  @ParameterizedTest
  @CsvSource({"0, 0", "0.0001, <1", "0.006, 1", "0.5, 50", "0.9999, 99", "1, 100"})
  void onlyCertaintyReadsAsNoneOrAll(double chance, String text) {
    assertThat(ChancePainter.percent(chance)).isEqualTo(text);
  }
}
