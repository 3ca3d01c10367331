package org.gridhall.takuzu;

import org.gridhall.testkit.GameConformance;

class TakuzuConformanceTest extends GameConformance {
  TakuzuConformanceTest() {
    super(new Takuzu());
    // Random play hardly ever wins, or fills a grid.
    alsoStartFrom("0110/1001/0011/11..");
    alsoStartFrom("0101/1010/0101/1010");
  }
}
