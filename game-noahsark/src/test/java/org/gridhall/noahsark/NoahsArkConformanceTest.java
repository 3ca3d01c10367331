package org.gridhall.noahsark;

import org.gridhall.testkit.GameConformance;

class NoahsArkConformanceTest extends GameConformance {
  NoahsArkConformanceTest() {
    super(new NoahsArk());
    alsoDeal("width=5 height=7");
    alsoDeal("width=2 height=26 kinds=26");
    alsoDeal("width=5 height=7 path=twobends");
    alsoStartFrom("ab/ba");
    // LargestBoardsTest tries these.
    skipExtreme("width=100 height=100");
  }
}
