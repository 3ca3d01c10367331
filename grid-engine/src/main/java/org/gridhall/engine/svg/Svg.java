package org.gridhall.engine.svg;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.engine.paint.BoardPainter;
import org.gridhall.engine.paint.Decimals;
import org.gridhall.engine.paint.Frame;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.paint.Outline;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Surface;

/** Paints a picture into an SVG document, whose units are cells. */
public final class Svg implements Surface {

  /** Browsers lay out tiny fonts badly, so text is set this many times as large and scaled back. */
  private static final int TEXT_SCALE = 100;

  private final StringBuilder out = new StringBuilder();
  private final boolean dark;

  private Svg(boolean dark) {
    this.dark = dark;
  }

  public static String of(Picture<?> picture, Map<Mark, List<Cell>> marks, boolean dark) {
    return new Svg(dark).document(picture, marks);
  }

  /** Makes any text safe inside an element or a quoted attribute, in XML and in HTML. */
  public static String escape(String text) {
    StringBuilder safe = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if ("<>&\"'".indexOf(c) >= 0) {
        safe.append("&#").append(c).append(';');
      } else {
        boolean forbidden =
            Character.isISOControl(c)
                || Character.getType(c) == Character.SURROGATE
                || c == 0xFFFE
                || c == 0xFFFF;
        safe.appendCodePoint(forbidden ? ' ' : c);
      }
    }
    return safe.toString();
  }

  @Override
  public void fill(Outline outline, Frame frame, Colour colour) {
    open(outline, frame);
    paint("fill", colour);
    out.append("/>\n");
  }

  @Override
  public void stroke(Outline outline, Frame frame, Colour colour, double width) {
    open(outline, frame);
    out.append(" fill=\"none\"");
    paint("stroke", colour);
    attribute("stroke-width", width);
    out.append("/>\n");
  }

  @Override
  public void text(String text, double x, double y, double size, Colour colour) {
    write("<text", text, x, y, size, colour);
  }

  @Override
  public void lightText(String text, double x, double y, double size, Colour colour) {
    write("<text font-weight=\"normal\"", text, x, y, size, colour);
  }

  private void write(String tag, String text, double x, double y, double size, Colour colour) {
    out.append(tag);
    transform(new Frame(x, y + size * BASELINE_DROP, 1.0 / TEXT_SCALE, 1.0 / TEXT_SCALE, 1));
    attribute("font-size", size * TEXT_SCALE);
    paint("fill", colour);
    out.append('>').append(escape(text)).append("</text>\n");
  }

  private String document(Picture<?> picture, Map<Mark, List<Cell>> marks) {
    double margin = picture.style().marginBefore();
    double width = picture.width();
    double height = picture.height();
    begin(margin, width, height);
    fill(new Outline.Box(-margin, -margin, width, height, 0), Frame.UPRIGHT, Colour.BACKGROUND);
    BoardPainter.paint(this, picture);
    MarkPainter.paint(this, picture, marks);
    return out.append("</svg>\n").toString();
  }

  private void begin(double margin, double width, double height) {
    out.append("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    attribute("viewBox", -margin, -margin, width, height);
    attribute("width", Math.rint(width * USUAL_CELL));
    attribute("height", Math.rint(height * USUAL_CELL));
    out.append(" stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\"");
    out.append(" font-family=\"system-ui, sans-serif\" font-weight=\"bold\">\n");
  }

  private void open(Outline outline, Frame frame) {
    if (outline instanceof Outline.Box box) {
      out.append("<rect");
      attribute("x", box.x());
      attribute("y", box.y());
      attribute("width", box.width());
      attribute("height", box.height());
      if (box.radius() > 0) {
        attribute("rx", box.radius());
      }
    } else if (outline instanceof Outline.Oval oval) {
      out.append("<ellipse");
      attribute("cx", oval.x());
      attribute("cy", oval.y());
      attribute("rx", oval.radiusX());
      attribute("ry", oval.radiusY());
    } else if (outline instanceof Outline.Curve curve) {
      out.append("<path d=\"").append(escape(curve.data())).append('"');
    }
    transform(frame);
  }

  private void transform(Frame frame) {
    if (!frame.equals(Frame.UPRIGHT)) {
      out.append(" transform=\"matrix(");
      numbers(frame.scaleX(), 0, 0, frame.scaleY(), frame.x(), frame.y());
      out.append(")\"");
    }
  }

  private void paint(String property, Colour colour) {
    String hex = HexFormat.of().toHexDigits(colour.rgb(dark)).substring(2);
    out.append(' ').append(property).append("=\"#").append(hex).append('"');
    if (colour.opacity() < 1) {
      attribute(property + "-opacity", colour.opacity());
    }
  }

  private void attribute(String name, double... values) {
    out.append(' ').append(name).append("=\"");
    numbers(values);
    out.append('"');
  }

  private void numbers(double... values) {
    for (int i = 0; i < values.length; i++) {
      Decimals.append(out.append(i == 0 ? "" : " "), values[i]);
    }
  }
}
