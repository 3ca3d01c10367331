package com.example.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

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
        Scenario.dealt(new ConnectFour(), "width=4 height=4", 1)
            .click("a1 b1 b1 c1 d1 c1 c1 d1 a1 d1 d1");
    assertThat(game.state().text()).isEqualTo("...R/..RY/RRYY/RYYR");
    assertThat(game.status().winner()).hasValue(0);
  }
}
