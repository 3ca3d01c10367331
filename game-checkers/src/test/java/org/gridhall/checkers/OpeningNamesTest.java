package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningNamesTest {
  @ParameterizedTest
  @CsvSource({
    "11-15 23-19 8-11 22-17 4-8, Old Fourteenth",
    "11-15 22-17 8-11 23-19 4-8, Old Fourteenth",
    "9-14 22-17 11-15 23-19 5-9, Fife",
    "11-15 22-18, Single Corner",
    "11-15 23-18, Cross",
    "11-15 23-19,"
  })
  void anOpeningIsNamedByItsPositionInAnyOrderOfMoves(String moves, String name) {
    assertThat(
            new CheckersNotation().openingName(Diagrams.opening().play(moves).state()).orElse(null))
        .isEqualTo(name);
  }
}
