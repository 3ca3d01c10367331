package org.gridhall.engine.paint;

/**
 * Where a pen draws on a surface: its origin and scale in board coordinates, and its opacity.
 * Negative scales turn the board.
 */
public record Frame(double x, double y, double scaleX, double scaleY, double opacity) {
  public static final Frame UPRIGHT = new Frame(0, 0, 1, 1, 1);

  Frame moved(double right, double down) {
    return new Frame(x + right * scaleX, y + down * scaleY, scaleX, scaleY, opacity);
  }

  Frame scaled(double across, double down) {
    return new Frame(x, y, scaleX * across, scaleY * down, opacity);
  }

  Frame faded(double factor) {
    return new Frame(x, y, scaleX, scaleY, opacity * factor);
  }
}
