package org.gridhall.noahsark.animals;

import static org.gridhall.noahsark.animals.Portrait.INK;
import static org.gridhall.noahsark.animals.Portrait.WHITE;

/** Portraits from the garden and the hedge. */
final class GardenAnimals {
  private GardenAnimals() {}

  static Portrait butterfly() {
    return Portrait.on(0xF3E9FF)
        .patches(0xE8479B, "M1,2 C42,-4 42,38 22,38 Q6,37 1,10Z")
        .patches(0x5B48D6, "M1,-4 C14,-38 44,-42 42,-18 Q40,8 1,6Z")
        .dots(0xFFDB4D, 27, -15, 8)
        .dots(WHITE, 21, 22, 5.5)
        .line(INK, 8, "M0,-10 L0,26")
        .dot(INK, 0, -16, 6.5)
        .lines(INK, 2.5, "M1,-20 Q4,-36 12,-39");
  }

  static Portrait owl() {
    int amber = 0xFFB62E;
    String body =
        "M-29,-39 Q-14,-28 0,-31 Q14,-28 29,-39 C40,10 32,38 0,38 C-32,38 -40,10 -29,-39Z";
    return Portrait.on(0x2C3163)
        .patch(0xB0733C, body)
        .oval(0xF3D9AC, 0, 20, 18, 17)
        .patches(0x7A4722, "M32,0 Q14,14 22,33 Q37,22 32,0Z")
        .dots(WHITE, 14, -11, 14)
        .eyes(13, -11, 7.5)
        .patch(amber, "M0,-6 L6,0 L0,11 L-6,0Z")
        .lines(0x7A4722, 2, "M3,17 L7,21 L11,17 M0,29 L4,25")
        .lines(amber, 4, "M7,36 L7,41 M13,35 L13,41");
  }

  static Portrait snake() {
    int scales = 0xA4E04A;
    String body = "M6,-27 C-34,-32 -34,0 -2,1 C36,2 34,33 2,32 L-22,32";
    return Portrait.on(0x6B4226)
        .line(0xFF6B6B, 2.8, "M26,-24 L37,-22 L42,-27 M37,-22 L41,-16")
        .line(scales, 14, body)
        .patch(scales, "M-22,25 Q-34,25 -41,15 Q-41,38 -22,39Z")
        .oval(scales, 12, -27, 18, 13)
        .line(0x2E8B3A, 4, "M-14,-26 L-12,-21 M-19,-3 L-15,-7 M2,-1 L1,4 M22,17 L27,17 M2,29 L2,35")
        .line(INK, 1.8, "M15,-21 Q22,-19 28,-23")
        .eye(13, -30, 4);
  }

  static Portrait ladybird() {
    return Portrait.on(0xC4EBC9)
        .lines(INK, 3, "M26,-4 L39,-11 M28,11 L42,12 M23,26 L35,35 M6,-32 Q9,-41 17,-41")
        .oval(INK, 0, -21, 18, 15)
        .oval(0xEE3434, 0, 11, 32, 30)
        .line(INK, 3, "M0,-18 L0,39")
        .dots(INK, 13, -4, 6)
        .dots(INK, 21, 12, 5.5)
        .dots(INK, 11, 26, 6)
        .dots(WHITE, 8, -26, 4.5)
        .dots(INK, 7.5, -25, 2);
  }

  static Portrait snail() {
    int skin = 0xFFE9B0;
    String spiral =
        "M-10,2 C-18,2 -18,-10 -9,-10 C5,-10 5,12 -11,12 C-32,12 -31,-20 -9,-20 Q9,-19 12,0";
    return Portrait.on(0x3E5A72)
        .line(skin, 3.5, "M25,-8 L21,-26 M32,-8 L36,-26")
        .patch(skin, "M-43,35 Q-30,18 0,20 Q17,20 17,0 C17,-17 41,-17 41,0 Q43,35 18,35Z")
        .dot(0xE8863A, -11, -1, 28)
        .line(0x7A3512, 4, spiral)
        .dot(WHITE, 21, -28, 6)
        .dot(WHITE, 36, -28, 6)
        .eye(21, -28, 3.3)
        .eye(36, -28, 3.3)
        .line(INK, 2, "M25,2 Q30,8 36,2");
  }
}
