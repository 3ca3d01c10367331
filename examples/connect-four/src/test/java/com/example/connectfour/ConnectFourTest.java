package com.example.connectfour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.OptionalInt;
import org.gridhall.core.BadInputException;
import org.gridhall.testkit.GameConformance;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class ConnectFourTest extends GameConformance {
  ConnectFourTest() {
    super(new ConnectFour());
  }

  @Test
  void aDiscFallsToTheBottomAndFourOnADiagonalWin() {
    var game =
        Scenario.given(new ConnectFour(), "..../..RY/RRYY/RYYR")
            .click("d1")
            .expect("...R/..RY/RRYY/RYYR");
    assertEquals(OptionalInt.of(0), game.status().winner());
  }

  @Test
  void aPositionThatCannotAriseIsRefused() {
    for (String text : List.of("..../R.../..../...Y", "..../..../..../RR..")) {
      assertThrows(BadInputException.class, () -> Scenario.given(new ConnectFour(), text));
    }
  }
}
