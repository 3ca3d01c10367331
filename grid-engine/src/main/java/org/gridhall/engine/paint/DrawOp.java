package org.gridhall.engine.paint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;

/** One thing that a pen drew. These are values, so two drawings can be compared, and sent. */
public sealed interface DrawOp {
  /** Draws it again, with a pen in the units that it was drawn in. */
  void replay(Pen pen);

  /** Draws a whole recording again. */
  static void replay(List<DrawOp> ops, Pen pen) {
    if (pen instanceof SurfacePen own) {
      own.surface().replay(ops, own.frame());
    } else {
      ops.forEach(op -> op.replay(pen));
    }
  }

  /** Returns all that a painting draws, in order. */
  static List<DrawOp> record(Consumer<Surface> painting) {
    List<DrawOp> ops = new ArrayList<>();
    painting.accept(
        new Surface() {
          @Override
          public void fill(Outline outline, Frame frame, Colour colour) {
            ops.add(new Figure(outline, frame, colour, 0));
          }

          @Override
          public void stroke(Outline outline, Frame frame, Colour colour, double width) {
            if (width > 0) {
              ops.add(new Figure(outline, frame, colour, width));
            }
          }

          @Override
          public void text(String text, double x, double y, double size, Colour colour) {
            ops.add(new Label(text, x, y, size, colour));
          }
        });
    return Collections.unmodifiableList(ops);
  }

  /** A shape that is filled, or outlined if the line has a width. */
  record Figure(Outline outline, Frame frame, Colour colour, double lineWidth) implements DrawOp {
    @Override
    public void replay(Pen pen) {
      Shape shape = shape(pen.moved(frame.x(), frame.y()).scaled(frame.scaleX()));
      if (lineWidth > 0) {
        shape.stroke(colour, lineWidth);
      } else {
        shape.fill(colour);
      }
    }

    private Shape shape(Pen pen) {
      if (outline instanceof Outline.Box box) {
        return pen.roundRect(box.x(), box.y(), box.width(), box.height(), box.radius());
      }
      if (outline instanceof Outline.Oval oval) {
        return pen.ellipse(oval.x(), oval.y(), oval.radiusX(), oval.radiusY());
      }
      return pen.path(((Outline.Curve) outline).data());
    }
  }

  /** Upright bold text, centred on a point. */
  record Label(String text, double x, double y, double size, Colour colour) implements DrawOp {
    @Override
    public void replay(Pen pen) {
      pen.text(text, x, y, size, colour);
    }
  }
}
