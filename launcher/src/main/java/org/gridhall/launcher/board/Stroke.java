package org.gridhall.launcher.board;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import org.gridhall.core.Colour;
import org.gridhall.engine.paint.Frame;
import org.gridhall.engine.paint.Outline;
import org.gridhall.engine.paint.Surface;

/** One thing that a pen drew. Strokes are values, so two frames can be compared. */
sealed interface Stroke {
  /** Returns a rectangle that holds it, in cells. */
  Rectangle2D bounds();

  void drawOn(GraphicsContext canvas, Viewport viewport, boolean dark);

  static Color paint(Colour colour, boolean dark) {
    int rgb = colour.rgb(dark);
    return Color.rgb(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, colour.opacity());
  }

  /** A shape that is filled, or outlined if the line has a width. */
  record Figure(Outline outline, Frame frame, Colour colour, double lineWidth) implements Stroke {
    @Override
    public Rectangle2D bounds() {
      Rectangle2D own = OutlineBounds.of(outline);
      double width = (own.getWidth() + lineWidth) * Math.abs(frame.scaleX());
      double height = (own.getHeight() + lineWidth) * Math.abs(frame.scaleY());
      double centreX = frame.x() + (own.getMinX() + own.getWidth() / 2) * frame.scaleX();
      double centreY = frame.y() + (own.getMinY() + own.getHeight() / 2) * frame.scaleY();
      return new Rectangle2D(centreX - width / 2, centreY - height / 2, width, height);
    }

    @Override
    public void drawOn(GraphicsContext canvas, Viewport viewport, boolean dark) {
      Point2D origin = viewport.toPixels(frame.x(), frame.y());
      double cell = viewport.cell();
      canvas.setTransform(
          frame.scaleX() * cell, 0, 0, frame.scaleY() * cell, origin.getX(), origin.getY());
      if (lineWidth > 0) {
        canvas.setStroke(paint(colour, dark));
        canvas.setLineWidth(lineWidth);
        stroke(canvas);
      } else {
        canvas.setFill(paint(colour, dark));
        fill(canvas);
      }
    }

    private void fill(GraphicsContext canvas) {
      if (outline instanceof Outline.Box box && box.radius() == 0) {
        canvas.fillRect(box.x(), box.y(), box.width(), box.height());
      } else if (outline instanceof Outline.Box box) {
        double arc = 2 * box.radius();
        canvas.fillRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
      } else if (outline instanceof Outline.Oval oval) {
        Rectangle2D box = OutlineBounds.of(oval);
        canvas.fillOval(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
      } else if (outline instanceof Outline.Curve curve) {
        canvas.beginPath();
        canvas.appendSVGPath(curve.data());
        canvas.fill();
      }
    }

    private void stroke(GraphicsContext canvas) {
      if (outline instanceof Outline.Box box) {
        double arc = 2 * box.radius();
        canvas.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
      } else if (outline instanceof Outline.Oval oval) {
        Rectangle2D box = OutlineBounds.of(oval);
        canvas.strokeOval(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
      } else if (outline instanceof Outline.Curve curve) {
        canvas.beginPath();
        canvas.appendSVGPath(curve.data());
        canvas.stroke();
      }
    }
  }

  /** Text, centred on a point. */
  record Lettering(String text, double x, double y, double size, Colour colour) implements Stroke {
    private static final double SMALLEST_LEGIBLE_PIXELS = 3;

    @Override
    public Rectangle2D bounds() {
      double side = Math.max(0, size);
      double width = side * (text.length() + 0.4);
      return new Rectangle2D(x - width / 2, y - side * 0.8, width, side * 1.6);
    }

    @Override
    public void drawOn(GraphicsContext canvas, Viewport viewport, boolean dark) {
      double pixels = Math.rint(size * viewport.cell() * 2) / 2;
      if (pixels >= SMALLEST_LEGIBLE_PIXELS) {
        Point2D at = viewport.toPixels(x, y + size * Surface.BASELINE_DROP);
        canvas.setTransform(1, 0, 0, 1, 0, 0);
        canvas.setFont(Font.font("System", FontWeight.BOLD, pixels));
        canvas.setFill(paint(colour, dark));
        canvas.fillText(text, at.getX(), Math.rint(at.getY()));
      }
    }
  }
}
