package org.gridhall.engine.paint;

/** The geometry of a shape, in its pen's own units. */
public sealed interface Outline {
  /** A rectangle, with round corners unless the radius is 0. */
  record Box(double x, double y, double width, double height, double radius) implements Outline {}

  /** An ellipse about a centre. */
  record Oval(double x, double y, double radiusX, double radiusY) implements Outline {}

  /** SVG path data. */
  record Curve(String data) implements Outline {}
}
