package org.gridhall.launcher.board;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.gridhall.core.Colour;
import org.gridhall.engine.paint.DrawOp;
import org.gridhall.engine.paint.Frame;
import org.gridhall.engine.paint.Outline;
import org.gridhall.engine.paint.Point;
import org.gridhall.engine.paint.Surface;

/** Measures what a pen drew, and draws it on a canvas. */
final class DrawOps {
  private static final double SMALLEST_LEGIBLE_PIXELS = 3;

  private DrawOps() {}

  /** Returns a rectangle that holds it, in cells. */
  static Rectangle2D bounds(DrawOp op) {
    return op instanceof DrawOp.Figure figure ? boundsOf(figure) : boundsOf((DrawOp.Label) op);
  }

  /** Returns the smallest rectangle that holds two. */
  static Rectangle2D around(Rectangle2D one, Rectangle2D other) {
    double left = Math.min(one.getMinX(), other.getMinX());
    double top = Math.min(one.getMinY(), other.getMinY());
    double right = Math.max(one.getMaxX(), other.getMaxX());
    double bottom = Math.max(one.getMaxY(), other.getMaxY());
    return new Rectangle2D(left, top, right - left, bottom - top);
  }

  /** Returns a canvas that is ready to be drawn on. */
  static Canvas canvas(double width, double height) {
    Canvas canvas = new Canvas(width, height);
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.setLineCap(StrokeLineCap.ROUND);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
    graphics.setTextAlign(TextAlignment.CENTER);
    return canvas;
  }

  /** Text is bold unless it is to be light. */
  static void draw(
      DrawOp op, boolean light, GraphicsContext canvas, Viewport viewport, boolean dark) {
    if (op instanceof DrawOp.Figure figure) {
      drawFigure(figure, canvas, viewport, paint(figure.colour(), dark));
    } else if (op instanceof DrawOp.Label label) {
      drawLabel(label, light, canvas, viewport, paint(label.colour(), dark));
    }
  }

  static Color paint(Colour colour, boolean dark) {
    int rgb = colour.rgb(dark);
    return Color.rgb(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, colour.opacity());
  }

  private static Rectangle2D boundsOf(DrawOp.Figure figure) {
    Rectangle2D own = OutlineBounds.of(figure.outline());
    Frame frame = figure.frame();
    double width = (own.getWidth() + figure.lineWidth()) * Math.abs(frame.scaleX());
    double height = (own.getHeight() + figure.lineWidth()) * Math.abs(frame.scaleY());
    double centreX = frame.x() + (own.getMinX() + own.getWidth() / 2) * frame.scaleX();
    double centreY = frame.y() + (own.getMinY() + own.getHeight() / 2) * frame.scaleY();
    return new Rectangle2D(centreX - width / 2, centreY - height / 2, width, height);
  }

  private static Rectangle2D boundsOf(DrawOp.Label label) {
    double side = Math.max(0, label.size());
    double width = side * (label.text().length() + 0.4);
    return new Rectangle2D(label.x() - width / 2, label.y() - side * 0.8, width, side * 1.6);
  }

  private static void drawFigure(
      DrawOp.Figure figure, GraphicsContext canvas, Viewport viewport, Color colour) {
    Frame frame = figure.frame();
    Point2D origin = viewport.toPixels(new Point(frame.x(), frame.y()));
    double cell = viewport.cell();
    canvas.setTransform(
        frame.scaleX() * cell, 0, 0, frame.scaleY() * cell, origin.getX(), origin.getY());
    if (figure.lineWidth() > 0) {
      canvas.setStroke(colour);
      canvas.setLineWidth(figure.lineWidth());
      stroke(figure.outline(), canvas);
    } else {
      canvas.setFill(colour);
      fill(figure.outline(), canvas);
    }
  }

  private static void fill(Outline outline, GraphicsContext canvas) {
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

  private static void stroke(Outline outline, GraphicsContext canvas) {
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

  private static void drawLabel(
      DrawOp.Label label, boolean light, GraphicsContext canvas, Viewport viewport, Color colour) {
    double pixels = Math.rint(label.size() * viewport.cell() * 2) / 2;
    if (pixels >= SMALLEST_LEGIBLE_PIXELS) {
      Point2D at =
          viewport.toPixels(new Point(label.x(), label.y() + label.size() * Surface.BASELINE_DROP));
      canvas.setTransform(1, 0, 0, 1, 0, 0);
      canvas.setFont(Font.font("System", light ? FontWeight.NORMAL : FontWeight.BOLD, pixels));
      canvas.setFill(colour);
      canvas.fillText(label.text(), at.getX(), Math.rint(at.getY()));
    }
  }
}
