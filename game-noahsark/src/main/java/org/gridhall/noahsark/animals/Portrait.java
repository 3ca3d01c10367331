package org.gridhall.noahsark.animals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/**
 * Flat shapes on a coloured tile, from back to front. A cell is 100 units wide with the origin at
 * its centre, so a method with a plural name draws its part twice: at x, and mirrored at -x. Paths
 * use absolute commands, and write each point as {@code x,y}.
 */
final class Portrait {
  static final int INK = 0x2B2630;
  static final int WHITE = 0xFFFFFF;
  static final int PINK = 0xF58FA8;

  private static final Pattern X = Pattern.compile("(-?)([0-9]+),");

  private final List<Consumer<Pen>> parts = new ArrayList<>();

  private final Colour tile;

  private Portrait(Colour tile) {
    this.tile = tile;
  }

  static Portrait on(int tile) {
    return new Portrait(Colour.of(tile));
  }

  Portrait oval(int rgb, double x, double y, double radiusX, double radiusY) {
    Colour colour = Colour.of(rgb);
    return add(pen -> pen.ellipse(x, y, radiusX, radiusY).fill(colour));
  }

  Portrait ovals(int rgb, double x, double y, double radiusX, double radiusY) {
    return oval(rgb, x, y, radiusX, radiusY).oval(rgb, -x, y, radiusX, radiusY);
  }

  Portrait dot(int rgb, double x, double y, double radius) {
    return oval(rgb, x, y, radius, radius);
  }

  Portrait dots(int rgb, double x, double y, double radius) {
    return ovals(rgb, x, y, radius, radius);
  }

  Portrait patch(int rgb, String path) {
    Colour colour = Colour.of(rgb);
    return add(pen -> pen.path(path).fill(colour));
  }

  /** The path must stay on one side of the middle, or the twins would cancel where they overlap. */
  Portrait patches(int rgb, String path) {
    return patch(rgb, withTwin(path));
  }

  Portrait line(int rgb, double width, String path) {
    Colour colour = Colour.of(rgb);
    return add(pen -> pen.path(path).stroke(colour, width));
  }

  Portrait lines(int rgb, double width, String path) {
    return line(rgb, width, withTwin(path));
  }

  /** A dark eye with a glint. */
  Portrait eye(double x, double y, double radius) {
    return dot(INK, x, y, radius).dot(WHITE, x + radius * 0.3, y - radius * 0.35, radius * 0.33);
  }

  Portrait eyes(double x, double y, double radius) {
    return eye(x, y, radius).eye(-x, y, radius);
  }

  void paint(Pen cell) {
    cell.roundRect(0.03, 0.03, 0.94, 0.94, 0.14).fill(tile);
    paintFigure(cell);
  }

  void paintFigure(Pen cell) {
    Pen centred = cell.moved(0.5, 0.5).scaled(0.01);
    parts.forEach(part -> part.accept(centred));
  }

  private Portrait add(Consumer<Pen> part) {
    parts.add(part);
    return this;
  }

  private static String withTwin(String path) {
    return path + X.matcher(path).replaceAll(x -> x.group(1).isEmpty() ? "-$2," : "$2,");
  }
}
