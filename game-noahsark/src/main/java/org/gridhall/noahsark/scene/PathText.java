package org.gridhall.noahsark.scene;

/** Writes SVG path data from numbers. */
final class PathText {
  private PathText() {}

  /** Returns one command, with its numbers to a thousandth. */
  static String of(String command, double... numbers) {
    StringBuilder text = new StringBuilder(command);
    for (double number : numbers) {
      text.append((double) Math.round(number * 1000) / 1000).append(' ');
    }
    return text.toString();
  }
}
