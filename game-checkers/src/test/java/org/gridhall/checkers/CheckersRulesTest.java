package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.blackToMove;
import static org.gridhall.checkers.Diagrams.given;
import static org.gridhall.checkers.Diagrams.opening;

import org.gridhall.core.Status;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class CheckersRulesTest {
  @Test
  void blackStartsAtTheTopAndStepsForward() {
    opening()
        .play("11-15")
        .expect(
            """
            .b.b.b.b
            b.b.b.b.
            .b.b...b
            ....b...
            ........
            w.w.w.w.
            .w.w.w.w
            w.w.w.w.
            """);
    assertThat(opening().status()).isEqualTo(Status.turn(0).withScores(12, 12));
  }

  @Test
  void onlyAKingStepsOrJumpsBackward() {
    assertThat(given("B:W10:B14").moves()).containsExactly("14-17", "14-18");
    assertThat(given("B:W10:BK14").moves()).containsExactly("14x7");
    assertThat(given("W:WK14:B1").moves())
        .containsExactlyInAnyOrder("14-9", "14-10", "14-17", "14-18");
  }

  @Test
  void capturingIsCompulsoryButTheLongestCaptureIsNot() {
    assertThat(given("B:W14:B1,10").moves()).containsExactly("10x17");
    assertThat(given("B:W14,16,23:B9,12").moves()).containsExactly("9x18x27", "12x19x26");
    assertThat(given("B:W14,23:B9,10").moves()).containsExactly("9x18x27", "10x17");
  }

  @Test
  void aKingJumpsARingInEitherDirection() {
    Scenario<Position> ring =
        blackToMove(
            """
            ........
            ........
            ...B....
            ..w.w...
            ........
            ..w.w...
            ........
            ......w.
            """);
    assertThat(ring.moves()).containsExactlyInAnyOrder("10x17x26x19x10", "10x19x26x17x10");
    ring.play("10x17x26x19x10").expect("W:W32:BK10");
    ring.click("d3 b5 d7 f5 d3").expect("W:W32:BK10");
    ring.click("d3 f5 d7 b5 d3").expect("W:W32:BK10");
  }

  @Test
  void aKingPassesItsFirstSquareAndGoesOn() {
    Scenario<Position> ring =
        blackToMove(
            """
            ........
            ....w...
            ...B....
            ..w.w...
            ........
            ..w.w...
            ........
            ......w.
            """);
    assertThat(ring.moves())
        .containsExactlyInAnyOrder("10x3", "10x17x26x19x10x3", "10x19x26x17x10x3");
    ring.click("d3 b5 d7 f5 d3 f1").expect("W:W32:BK3");
    ring.play("10x3").expect("W:W14,15,22,23,32:BK3");
  }

  @Test
  void aManThatIsCrownedInMidJumpStops() {
    Scenario<Position> crowning =
        blackToMove(
            """
            ........
            ........
            ........
            ........
            ........
            ..b.....
            ...w.w..
            ........
            """);
    assertThat(crowning.moves()).containsExactly("22x31");
    crowning.click("c6 e8").expect("W:W27:BK31");
    assertThat(given("B:W26,27:BK22").moves()).containsExactly("22x31x24");
    given("W:W5:B12").play("5-1").expect("B:WK1:B12");
  }

  @Test
  void thePlayerChoosesBetweenTwoRoutesWithTheSameEnds() {
    Scenario<Position> fork =
        blackToMove(
            """
            ...b....
            ..w.w...
            ........
            ..w.w...
            ........
            ........
            ........
            ........
            """);
    assertThat(fork.moves()).containsExactly("2x9x18", "2x11x18");
    fork.click("d1 d5").expect(fork.position());
    fork.click("d1 b3 d5").expect("W:W7,15:B18");
    fork.click("d1 d5 f3 d5").expect("W:W6,14:B18");
  }

  @Test
  void theOnlyRouteIsEnteredByItsEnds() {
    given("B:W14,23,29:B9").click("b3 f7").expect("W:W29:B27");
  }

  @Test
  void aBlockedSideLoses() {
    Scenario<Position> blocked =
        blackToMove(
                """
                ........
                ........
                ........
                ........
                ...b....
                b.......
                .b......
                w.......
                """)
            .click("d5 c6");
    assertThat(blocked.moves()).isEmpty();
    assertThat(blocked.status()).hasToString("won by seat 0 [3, 1]: White has no move left.");
  }

  @Test
  void aSideWithNoPiecesLosesWhoeverIsToMove() {
    String won = "won by seat 0 [2, 0]: White has no pieces left.";
    assertThat(given("B:W14:B1,10").play("10x17").status()).hasToString(won);
    assertThat(given("B:W:B1,10").status()).hasToString(won);
    assertThat(given("B:W:B1,10").moves()).isEmpty();
  }
}
