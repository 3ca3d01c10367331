package org.gridhall.noahsark.animals;

import static org.gridhall.noahsark.animals.Portrait.INK;
import static org.gridhall.noahsark.animals.Portrait.PINK;
import static org.gridhall.noahsark.animals.Portrait.WHITE;

/** Portraits from the pond and the sea. */
final class WaterAnimals {
  private WaterAnimals() {}

  static Portrait frog() {
    int skin = 0x46AE3F;
    return Portrait.on(0xE6F8CF)
        .dots(skin, 20, -18, 16)
        .oval(skin, 0, 9, 41, 26)
        .dots(WHITE, 20, -19, 11)
        .eyes(19, -18, 6)
        .patch(0x1C4D22, "M-27,8 Q0,17 27,8 C18,33 -18,33 -27,8Z")
        .oval(PINK, 0, 22, 10, 4.5)
        .dots(0x1C4D22, 4, 1, 1.7);
  }

  static Portrait penguin() {
    int coat = 0x232C42;
    int orange = 0xFF9419;
    return Portrait.on(0x8FD8F0)
        .patches(coat, "M20,-12 Q38,0 41,21 Q28,18 20,8Z")
        .patch(coat, "M-22,-18 C-22,-49 22,-49 22,-18 C36,20 26,39 0,39 C-26,39 -36,20 -22,-18Z")
        .ovals(WHITE, 8, -18, 9.5, 12)
        .oval(WHITE, 0, 11, 20, 25)
        .ovals(orange, 13, 38, 11, 5)
        .patch(orange, "M-8,-13 Q0,-18 8,-13 L0,-3Z")
        .eyes(8, -21, 3.5);
  }

  static Portrait turtle() {
    int skin = 0x8CC84B;
    String plates =
        "M-17,-14 L-3,-14 L3,-3 L-3,7 L-17,7 L-23,-3Z M-17,-14 L-22,-22 M-3,-14 L2,-22"
            + " M3,-3 L16,-3 M-23,-3 L-36,-3";
    return Portrait.on(0xFCE3B4)
        .line(skin, 13, "M-26,14 L-28,26 M6,14 L8,26 M16,10 Q28,8 29,-4")
        .oval(skin, 31, -8, 13, 11)
        .patch(0x1F6B45, "M-40,12 C-42,-41 22,-41 20,12Z")
        .line(0xA9DC78, 2.5, plates)
        .line(0x7A5226, 7, "M-39,13 L19,13")
        .line(INK, 1.8, "M32,-3 Q37,-1 41,-4")
        .eye(33, -11, 3.3);
  }

  static Portrait crab() {
    int shell = 0xE2382B;
    return Portrait.on(0xB0EEDD)
        .lines(shell, 4.5, "M22,14 L35,13 L42,21 M22,21 L33,24 L37,33 M16,26 L24,32 L25,39")
        .lines(shell, 5, "M20,8 Q33,3 32,-12 M9,2 L9,-10")
        .patches(shell, "M31,-8 C14,-14 16,-34 26,-39 L31,-23 L38,-38 C47,-28 46,-12 31,-8Z")
        .oval(shell, 0, 14, 27, 18)
        .dots(WHITE, 9, -11, 7.5)
        .eyes(9, -11, 4)
        .line(WHITE, 3, "M-9,14 Q0,23 9,14");
  }

  static Portrait whale() {
    String body =
        "M-42,12 C-42,-18 -4,-18 10,2 Q24,16 26,-4 Q13,-8 13,-22 Q25,-22 29,-14 Q34,-22 44,-22"
            + " Q45,-8 36,-3 C38,24 16,36 -12,36 Q-42,36 -42,12Z";
    return Portrait.on(0xD2F3F6)
        .line(0x2FA8E8, 4.5, "M-16,-17 Q-17,-42 -31,-31 M-16,-17 Q-15,-42 -1,-31")
        .patch(0x2456B0, body)
        .patch(0x9FCDF5, "M-41,19 Q-16,27 8,20 Q15,24 14,31 C-8,40 -37,37 -41,19Z")
        .patch(0x173B80, "M-4,18 L8,16 Q14,26 12,37 Q-2,33 -4,18Z")
        .dot(WHITE, -20, 9, 5.5)
        .eye(-20, 9, 3.6);
  }

  static Portrait octopus() {
    int skin = 0x8A3FC4;
    String arms =
        "M16,2 C28,14 42,8 38,-4 M14,8 C22,26 36,28 39,19 M10,10 C12,30 20,40 28,35"
            + " M4,10 Q3,30 9,38";
    return Portrait.on(0xFFDDEB)
        .lines(skin, 8, arms)
        .oval(skin, 0, -13, 26, 27)
        .dots(WHITE, 11, -11, 7.5)
        .eyes(11, -10, 4.2)
        .line(WHITE, 2.5, "M-6,2 Q0,7 6,2");
  }

  static Portrait fish() {
    int fin = 0xFFD04A;
    return Portrait.on(0x173F73)
        .patch(fin, "M-14,0 L-41,-21 Q-33,2 -41,25Z M-10,-14 Q-6,-38 18,-19Z")
        .patch(fin, "M-5,17 Q-4,38 15,21Z")
        .patch(0xFF8A26, "M-23,2 C-4,-30 30,-28 42,2 C30,32 -4,34 -23,2Z")
        .line(WHITE, 6, "M9,-18 Q2,2 9,22 M-9,-9 Q-12,2 -9,13")
        .dot(WHITE, 24, -4, 6.5)
        .eye(25, -4, 4)
        .line(INK, 2, "M29,9 Q33,12 37,9")
        .dot(0xA8DCFF, 36, -24, 3)
        .dot(0xA8DCFF, 30, -35, 4.5);
  }
}
