package org.gridhall.noahsark.animals;

import static org.gridhall.noahsark.animals.Portrait.INK;
import static org.gridhall.noahsark.animals.Portrait.WHITE;

/** Portraits from the savannah and the forest. */
final class WildAnimals {
  private WildAnimals() {}

  static Portrait lion() {
    int fur = 0xFFC94D;
    String mane =
        "M0,-36 Q16,-50 21,-29 Q42,-32 34,-11 Q52,0 34,11 Q42,32 21,29 Q16,50 0,36"
            + " Q-16,50 -21,29 Q-42,32 -34,11 Q-52,0 -34,-11 Q-42,-32 -21,-29 Q-16,-50 0,-36Z";
    return Portrait.on(0xFFEDB8)
        .patch(0xB4531A, mane)
        .dots(fur, 19, -19, 8)
        .oval(fur, 0, 2, 25, 26)
        .dots(0xFFF6DF, 7, 14, 9)
        .patch(INK, "M-7,4 Q0,1 7,4 Q5,10 0,12 Q-5,10 -7,4Z")
        .lines(INK, 2, "M0,11 Q1,20 9,17")
        .eyes(11, -5, 4);
  }

  static Portrait elephant() {
    int skin = 0x97A4BA;
    return Portrait.on(0xC2E0FA)
        .patches(0x66748F, "M12,-22 C34,-46 50,-24 42,2 C38,22 22,22 14,6Z")
        .ovals(0xE9B4C4, 29, -9, 8, 14)
        .lines(WHITE, 6, "M12,8 Q14,19 21,22")
        .oval(skin, 0, -10, 22, 24)
        .line(skin, 14, "M0,4 L0,22 C0,39 18,39 23,33")
        .line(0x66748F, 2, "M-4,10 L4,10 M-4,17 L4,17 M-3,24 L4,23")
        .eyes(10, -11, 4);
  }

  static Portrait giraffe() {
    int fur = 0xFFCB3D;
    int spot = 0x9A4F17;
    String spots =
        "M-26,32 L-17,30 L-15,39 L-27,42Z M-12,19 L-3,20 L-2,31 L-10,29Z"
            + " M-23,12 L-15,11 L-15,22 L-25,23Z M-12,0 L-4,0 L-4,11 L-11,9Z"
            + " M-20,-7 L-14,-7 L-15,3 L-21,4Z M-10,37 L-1,37 L-1,45 L-10,45Z";
    return Portrait.on(0x1F7F78)
        .line(fur, 4, "M-9,-26 L-12,-38 M1,-26 L1,-39")
        .dot(0xE08A2E, -12, -39, 4)
        .dot(0xE08A2E, 1, -40, 4)
        .patch(fur, "M-15,-19 Q-31,-18 -34,-32 Q-19,-33 -12,-25Z")
        .patch(fur, "M-28,47 L-18,-19 Q-14,-35 4,-30 L29,-19 L25,-1 L-3,-6 L1,47Z")
        .oval(0xFFEBC4, 27, -10, 11, 10)
        .patch(spot, spots)
        .dot(spot, 31, -13, 2)
        .line(spot, 2, "M22,-7 Q27,-3 32,-6")
        .eye(2, -19, 4);
  }

  static Portrait panda() {
    return Portrait.on(0x7CC46A)
        .dots(INK, 26, -25, 13)
        .oval(WHITE, 0, 4, 37, 33)
        .patches(INK, "M7,-5 C10,-17 26,-10 27,4 C27,18 4,12 7,-5Z")
        .dots(WHITE, 15, -2, 4)
        .dots(INK, 15, -2, 2)
        .oval(INK, 0, 16, 7, 4.5)
        .lines(INK, 2.5, "M0,19 Q1,28 9,25");
  }

  static Portrait fox() {
    int fur = 0xF2701D;
    return Portrait.on(0x27524B)
        .patches(fur, "M6,-20 L33,-41 Q40,-20 31,-2Z")
        .patches(INK, "M18,-20 L31,-32 Q33,-21 30,-12Z")
        .patch(WHITE, "M-42,5 L0,-10 L42,5 Q28,24 12,30 L0,40 L-12,30 Q-28,24 -42,5Z")
        .patch(fur, "M-42,5 Q-28,-25 0,-24 Q28,-25 42,5 Q10,2 5,30 L-5,30 Q-10,2 -42,5Z")
        .oval(INK, 0, 31, 6.5, 5)
        .eyes(15, -1, 4);
  }

  static Portrait monkey() {
    int fur = 0x70421F;
    int skin = 0xF8D2A4;
    return Portrait.on(0xD3EE9C)
        .dots(fur, 31, 0, 13)
        .dots(skin, 33, 0, 7)
        .oval(fur, 0, 0, 30, 34)
        .line(fur, 4, "M0,-32 Q0,-41 8,-40")
        .ovals(skin, 10, -7, 13, 14)
        .oval(skin, 0, 15, 22, 16)
        .dots(fur, 3.5, 7, 2)
        .patch(fur, "M-13,15 Q0,19 13,15 C9,29 -9,29 -13,15Z")
        .eyes(10, -7, 4.2);
  }

  static Portrait zebra() {
    String mane = "M-40,38 C-42,0 -30,-34 2,-39 L4,-26 L-30,40Z";
    String stripes =
        "M-33,26 L-2,40 L-34,35Z M-31,11 L0,28 L-33,20Z M-27,-3 L-3,15 L-30,5Z"
            + " M-20,-16 L-5,3 L-25,-9Z M-12,-24 L-5,-8 L-17,-20Z"
            + " M15,-16 L19,-11 L5,5Z M23,-7 L27,-2 L13,11Z";
    return Portrait.on(0xE88A2E)
        .patch(INK, mane)
        .patch(WHITE, "M-34,47 C-35,8 -26,-24 0,-28 Q9,-27 37,6 L23,23 L1,10 Q5,30 11,47Z")
        .patch(WHITE, "M-9,-24 Q-12,-36 -4,-44 Q5,-35 2,-24Z")
        .patch(INK, stripes)
        .oval(0x4A4553, 30, 14, 11, 11)
        .dot(WHITE, 33, 11, 1.8)
        .eye(5, -13, 4);
  }
}
