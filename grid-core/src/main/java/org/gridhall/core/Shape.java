package org.gridhall.core;

/** A figure from a {@link Pen}. It shows once it is filled or stroked. The host implements it. */
public interface Shape {
  /** Fills the figure, and returns it. */
  Shape fill(Colour colour);

  /** Draws the figure's outline, with round ends and corners, and returns it. */
  Shape stroke(Colour colour, double width);
}
