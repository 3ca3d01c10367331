package org.gridhall.checkers;

import org.gridhall.testkit.GameConformance;

class CheckersConformanceTest extends GameConformance {
  CheckersConformanceTest() {
    super(new Checkers());
    alsoStartFrom("B:W14,15,22,23,32:B4,K10");
    alsoStartFrom("B:W6,7,14,15,22,23:BK2");
    alsoStartFrom("W:WK29,K32:BK1,K4");
  }
}
