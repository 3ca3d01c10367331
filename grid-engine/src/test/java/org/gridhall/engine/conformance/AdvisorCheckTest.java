package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.LightsOut;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class AdvisorCheckTest {
  @Test
  void aHintAtAnIllegalMoveIsReported() {
    assertReported("hints at the illegal move f6", hinting("f6"));
  }

  @Test
  void hintsThatGoRoundInACircleAreReported() {
    assertBreaks(
        Check.ADVICE,
        "Following the hints leads back",
        new LightsOut(3) {
          @Override
          public Advisor<Board<Spot>> advisor() {
            return hinting("a1");
          }
        });
  }

  @Test
  void aReviewThatCallsForAnIllegalMoveIsReported() {
    assertReported(
        "calls for the illegal move h8",
        new Advisor<>() {
          @Override
          public Optional<Judgement> judge(PlayedMove<Board<Spot>> played, Budget budget) {
            return Optional.of(
                Judgement.of(Judgement.Verdict.MISTAKE, "No.").withBetter(Move.parse("h8")));
          }
        });
  }

  @Test
  void aChanceInPerCentIsReported() {
    assertReported(
        "The chance of a1 is 50.0",
        new Advisor<>() {
          @Override
          public Map<Cell, Double> chances(Board<Spot> board, Budget budget) {
            return Map.of(new Cell(0, 0), 50.0);
          }
        });
  }

  private static Advisor<Board<Spot>> hinting(String move) {
    return new Advisor<>() {
      @Override
      public Optional<Hint> hint(Board<Spot> board, Budget budget) {
        return Optional.of(Hint.of(Move.parse(move), "Try it."));
      }
    };
  }

  private static void assertReported(String words, Advisor<Board<Spot>> advisor) {
    assertBreaks(Check.ADVICE, words, Fill.advisedBy(advisor));
  }
}
