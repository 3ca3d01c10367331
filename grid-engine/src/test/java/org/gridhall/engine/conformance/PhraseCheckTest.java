package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Bundle;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.Preview;
import org.gridhall.core.Status;
import org.gridhall.engine.conformance.bundle.Mistranslated;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class PhraseCheckTest {
  private static final Bundle BUNDLE = Bundle.beside(Mistranslated.class);

  @Test
  void aBrokenPatternIsReportedThoughPlayNeverShowsIt() {
    assertBreaks(Check.BUNDLE, "file: messages_de.properties\nkey: left", new Mistranslated());
  }

  @Test
  void aMissingKeyIsReportedWhereTheGameUsesIt() {
    Phrase missing = BUNDLE.get("typo");
    assertBreaks(
        Check.STATUS,
        "key typo",
        new Fill() {
          @Override
          public Status status(Board<Spot> board) {
            return moves(board).isEmpty() ? Status.won(0).because(missing) : Status.turn(0);
          }
        });
    assertBreaks(
        Check.GESTURES,
        "key typo",
        new Fill() {
          @Override
          public Optional<Preview> preview(Board<Spot> board, Move move) {
            return Optional.of(Preview.of(move.cells(), missing));
          }
        });
    assertBreaks(
        Check.ADVICE,
        "key typo",
        Fill.advisedBy(
            new Advisor<>() {
              @Override
              public Optional<Hint> hint(Board<Spot> board, Budget budget) {
                return Optional.of(Hint.withoutMove(missing));
              }
            }));
  }

  @Test
  void aTranslationThatAsksForAnotherArgumentIsReported() {
    assertThatThrownBy(() -> PhraseCheck.verify(BUNDLE.get("taken", "a1")))
        .isInstanceOfSatisfying(
            Violation.class,
            violation ->
                assertThat(violation.report().words()).contains("language fr", "{1} est prise"));
  }

  @Test
  void bracesThatAreAGamesOwnWordsPass() {
    assertThatNoException().isThrownBy(() -> PhraseCheck.verify(BUNDLE.get("candidates")));
  }
}
