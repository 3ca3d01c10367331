package org.gridhall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private enum Kind {
    NO_GUESS,
    RANDOM
  }

  private static final Option<Integer> SIZE = Option.number("size", "Size", 4, 20, 6).inStepsOf(2);
  private static final Option<Integer> MINES =
      Option.number("mines", "Mines", 1, 99, 1).defaultingTo(earlier -> earlier.get(SIZE) / 2);
  private static final Option<Kind> KIND = Option.choice("deal", "Deal", Kind.NO_GUESS);
  private static final Options OPTIONS =
      Options.of(SIZE, MINES, KIND)
          .withCheck(
              choices -> {
                if (choices.get(MINES) > choices.get(SIZE)) {
                  throw new BadInputException("Too many mines.");
                }
              });

  @Test
  void aDefaultFitsTheEarlierOptions() {
    assertThat(deal("").choices()).hasToString("size=6 mines=3 deal=noguess");
    assertThat(deal("deal=RANDOM size=10").choices()).hasToString("size=10 mines=5 deal=random");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size=5           | The option size must be an even number from 4 to 20, not '5'.
          size=22          | The option size must be an even number from 4 to 20, not '22'.
          mines=9999999999 | The option mines must be a whole number from 1 to 99, not '9999999999'.
          deal=fair        | The option deal must be one of noguess, random, not 'fair'.
          colour=red       | There is no option 'colour'; there are size, mines, deal.
          size             | An option is written KEY=VALUE, not 'size'.
          mines=7          | Too many mines.
          """)
  void aBadOptionIsRefusedInOneSentence(String settings, String sentence) {
    assertThatThrownBy(() -> deal(settings).choices())
        .isInstanceOf(BadInputException.class)
        .hasMessage(sentence);
  }

  @Test
  void aPositionSettlesAnOptionEvenOutOfRangeAndDefaultsFollow() {
    Deal deal = deal("");
    assertThat(deal.get(MINES)).isEqualTo(3);
    deal.settle(SIZE, 30);
    assertThat(deal.choices()).hasToString("size=30 mines=15 deal=noguess");
  }

  @Test
  void aSettledPositionIsNotCrossChecked() {
    Deal deal = deal("size=4 mines=9");
    deal.settle(SIZE, 4);
    assertThat(deal.get(MINES)).isEqualTo(9);
  }

  @Test
  void anOptionThatConflictsWithThePositionIsRefused() {
    assertThatThrownBy(() -> deal("size=6").settle(SIZE, 4))
        .hasMessage("The position has size=4, which conflicts with the option size=6.");
  }

  private static Deal deal(String settings) {
    return Deal.of(OPTIONS, Options.parse(settings), 0);
  }
}
