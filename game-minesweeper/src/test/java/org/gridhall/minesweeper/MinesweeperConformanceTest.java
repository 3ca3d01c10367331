package org.gridhall.minesweeper;

import org.gridhall.testkit.GameConformance;

class MinesweeperConformanceTest extends GameConformance {
  MinesweeperConformanceTest() {
    super(new Minesweeper());
    alsoDeal("width=1 height=20");
    alsoDeal("width=5 height=5 mines=17 deal=random");
    // Random play hardly ever chords, or wins.
    alsoStartFrom("F1./1../..*");
    alsoStartFrom("*.");
  }
}
