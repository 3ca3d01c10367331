package org.gridhall.testkit;

class SweepConformanceTest extends GameConformance {
  SweepConformanceTest() {
    super(new Sweep());
    alsoDeal("width=7");
    alsoStartFrom(
        """
        #.
        .#
        """);
    skipExtreme("width=20");
  }
}
