package org.gridhall.othello;

import org.gridhall.testkit.GameConformance;

class OthelloConformanceTest extends GameConformance {
  OthelloConformanceTest() {
    super(new Othello());
    alsoDeal("width=5 height=7");
    alsoDeal("width=10 height=6");
    // Random play seldom opens with a pass, or wipes a side out.
    alsoStartFrom("XO--/----/----/XO-- O");
  }
}
