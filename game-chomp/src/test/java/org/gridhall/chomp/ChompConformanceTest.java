package org.gridhall.chomp;

import org.gridhall.testkit.GameConformance;

class ChompConformanceTest extends GameConformance {
  ChompConformanceTest() {
    super(new Chomp());
    alsoDeal("width=1 height=9");
    alsoStartFrom("####/###./#... 1");
  }
}
