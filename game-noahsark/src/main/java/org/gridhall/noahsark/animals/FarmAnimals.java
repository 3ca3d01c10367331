package org.gridhall.noahsark.animals;

import static org.gridhall.noahsark.animals.Portrait.INK;
import static org.gridhall.noahsark.animals.Portrait.PINK;
import static org.gridhall.noahsark.animals.Portrait.WHITE;

/** Portraits from the farm and the house. */
final class FarmAnimals {
  private FarmAnimals() {}

  static Portrait pig() {
    int deep = 0xEE7398;
    return Portrait.on(0x8E3B6B)
        .oval(0xFFBBCB, 0, 5, 36, 32)
        .patches(deep, "M11,-25 Q24,-39 39,-35 Q41,-20 31,-9 Q24,-22 11,-25Z")
        .oval(deep, 0, 13, 17, 12.5)
        .ovals(0x7A2648, 6.5, 13, 3, 5)
        .eyes(16, -5, 4.2);
  }

  static Portrait rabbit() {
    return Portrait.on(0xA58BE0)
        .patches(WHITE, "M4,0 C-2,-50 34,-62 19,0Z")
        .patches(PINK, "M11,-8 C7,-40 25,-46 15,-8Z")
        .oval(WHITE, 0, 18, 28, 24)
        .patch(PINK, "M-6,18 L6,18 L0,25Z")
        .lines(INK, 1.8, "M0,24 Q2,31 9,28 M4,30 L4,36 L0,36 L0,27 M19,22 L37,19 M19,27 L36,31")
        .eyes(12, 11, 4);
  }

  static Portrait duck() {
    int down = 0xFFDD33;
    return Portrait.on(0x2F7FD0)
        .patch(0xFF7A1A, "M24,-24 Q33,-19 43,-21 Q42,-8 22,-10Z")
        .patch(down, "M-40,-7 Q-24,7 0,0 L20,-4 C42,14 30,35 0,35 C-30,35 -42,18 -40,-7Z")
        .dot(down, 10, -19, 18)
        .patch(0xF0AC12, "M-23,11 Q-4,6 10,12 C10,28 -18,30 -23,11Z")
        .line(0xBFE6FF, 4, "M-36,36 Q-27,30 -18,36 Q-9,42 0,36 Q9,30 18,36 Q27,42 36,36")
        .eye(15, -23, 4);
  }

  static Portrait cow() {
    return Portrait.on(0x4FA9E2)
        .patches(0xFFE3A1, "M10,-26 Q24,-28 25,-43 Q38,-26 19,-17Z")
        .patches(INK, "M20,-17 Q35,-25 44,-13 Q33,-1 20,-7Z")
        .patch(WHITE, "M-25,18 L-24,-12 C-22,-35 22,-35 24,-12 L25,18Z")
        .patch(INK, "M4,-29 Q22,-28 24,-12 L24,4 C2,10 -1,-12 4,-29Z")
        .oval(0xFFAFBE, 0, 23, 29, 18)
        .ovals(0x9C3F58, 11, 20, 3.5, 4.5)
        .line(0x9C3F58, 2, "M-8,31 Q0,35 8,31")
        .dot(WHITE, 12, -7, 6)
        .eyes(12, -7, 4);
  }

  static Portrait sheep() {
    int face = 0x4A4048;
    String fleece =
        "M-30,-16 C-32,-32 -16,-36 -9,-28 C-2,-40 14,-37 17,-27 C30,-33 40,-21 35,-11"
            + " C48,-5 45,12 34,13 C34,27 18,29 12,22 C5,31 -9,30 -13,22 C-27,28 -38,14 -31,4Z";
    return Portrait.on(0x7FB9A0)
        .line(face, 6, "M-12,20 L-12,38 M-1,20 L-1,38 M16,20 L16,38 M26,16 L26,38")
        .patch(WHITE, fleece)
        .patch(face, "M-27,-15 Q-43,-13 -44,1 Q-34,0 -27,-8Z M-13,-15 Q3,-13 4,1 Q-6,0 -13,-8Z")
        .oval(face, -20, -1, 14, 18)
        .oval(WHITE, -20, -19, 12, 7)
        .dot(WHITE, -26, -4, 4)
        .dot(WHITE, -14, -4, 4)
        .dot(INK, -25, -4, 2)
        .dot(INK, -15, -4, 2)
        .patch(PINK, "M-24,7 L-16,7 L-20,12Z");
  }

  static Portrait cat() {
    int fur = 0x37333F;
    return Portrait.on(0xFFD866)
        .patches(fur, "M5,-19 L30,-39 Q36,-20 32,0Z")
        .oval(fur, 0, 7, 34, 29)
        .patches(PINK, "M17,-19 L28,-29 L29,-12Z")
        .ovals(0xB6EE5C, 14, 0, 8, 7.5)
        .ovals(INK, 14, 0, 2.6, 6)
        .patch(PINK, "M-5,11 L5,11 L0,17Z")
        .lines(WHITE, 2, "M0,17 Q2,25 8,21 M15,15 L42,10 M15,20 L41,24");
  }

  static Portrait mouse() {
    int fur = 0x9C9298;
    return Portrait.on(0xFFF3D6)
        .dots(fur, 24, -19, 19)
        .dots(0xFFB9C9, 25, -20, 12.5)
        .patch(fur, "M-24,4 C-24,-22 24,-22 24,4 Q22,20 0,37 Q-22,20 -24,4Z")
        .lines(INK, 1.8, "M9,26 L35,19 M9,30 L34,35")
        .dot(0xE8547C, 0, 33, 6)
        .eyes(10, 6, 4.2);
  }
}
