package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class NotationCheckTest {
  @Test
  void aPositionThatLosesItsStonesIsReported() {
    assertBreaks(Check.POSITION_TEXT, "then written as", reading(text -> text.replace('o', '.')));
  }

  @Test
  void aReaderThatCrashesOnBadTextIsReported() {
    assertBreaks(
        Check.POSITION_TEXT, "reading: ''", reading(text -> text.charAt(0) + text.substring(1)));
  }

  @Test
  void aStartThatLosesItsSecretIsReported() {
    assertBreaks(
        Check.POSITION_TEXT,
        "would not replay",
        new Dig() {
          @Override
          public String write(Board<Spot> field) {
            return visibleTo(field, 0).text();
          }
        });
  }

  @Test
  void aMoveThatIsReadAsAnotherIsReported() {
    assertBreaks(Check.MOVE_TEXT, "read as a1", writing(move -> "a1"));
  }

  @Test
  void aMoveOfTwoWordsIsReported() {
    assertBreaks(Check.MOVE_TEXT, "not one word", writing(move -> "at " + move));
  }

  private static Fill reading(UnaryOperator<String> fault) {
    return new Fill() {
      @Override
      public Board<Spot> read(String text, Deal deal) {
        return super.read(fault.apply(text), deal);
      }
    };
  }

  private static Fill writing(Function<Move, String> text) {
    return new Fill() {
      @Override
      public String writeMove(Board<Spot> board, Move move) {
        return text.apply(move);
      }
    };
  }
}
