package org.gridhall.engine.paint;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;
import org.jspecify.annotations.Nullable;

/**
 * How a mark looks. It is plain data, so a screen in another language draws the same marks. They
 * have a contrasting edge, so that they show on any game's colours.
 *
 * @param veil what covers every cell but the marked ones
 * @param tint what covers the marked cells
 * @param border around each patch of marked cells
 * @param route through the cells' centres, in a game whose moves have routes
 * @param alwaysRouted whether the route is drawn in other games too
 * @param each drawn upright in the unit square of each cell
 * @param last drawn on the last cell instead, unless it is empty
 * @param outline where cells are not squares, drawn round a cell in place of {@code last}, or if
 *     that is empty, of {@code each}
 */
public record MarkStyle(
    @Nullable Colour veil,
    @Nullable Colour tint,
    List<Line> border,
    List<Line> route,
    boolean alwaysRouted,
    List<DrawOp> each,
    List<DrawOp> last,
    List<Line> outline) {
  /** A legend's cell is small, and its lines would be thinner than a pixel. */
  private static final double SAMPLE_WEIGHT = 2;

  private static final Colour HALO = Colour.WHITE.faded(0.9);
  private static final Colour INK = Colour.of(0x14181F);
  private static final Colour DARK_EDGE = INK.faded(0.8);
  private static final Colour CHOICE = Colour.of(0x0B62D0, 0x2F81F7);
  private static final Colour ADVICE = Colour.of(0xF2A900);
  private static final Colour ERROR = Colour.of(0xD1132B);
  private static final Colour LAST = Colour.of(0xF26B1D);
  private static final MarkStyle NONE =
      new MarkStyle(null, null, List.of(), List.of(), false, List.of(), List.of(), List.of());
  private static final List<MarkStyle> STYLES =
      Stream.of(Mark.values()).map(MarkStyle::define).toList();

  /** One of the strokes that are laid over each other along a border or a route. */
  public record Line(Colour colour, double width) {}

  @SuppressWarnings("EnumOrdinal") // The list is made from the constants, in their order.
  public static MarkStyle of(Mark mark) {
    return STYLES.get(mark.ordinal());
  }

  /** Returns a mark on one empty cell, for a legend. The legend's words name it. */
  public static Sprite sample(Mark mark) {
    MarkStyle style = of(mark);
    Consumer<Pen> painting =
        whole -> {
          // A border lies on the cell's sides, and needs room beyond them.
          Pen pen = whole.moved(0.07, 0.07).scaled(0.86);
          Shape cell = pen.roundRect(0, 0, 1, 1, 0.06).fill(Colour.CELL);
          if (style.tint != null) {
            cell.fill(style.tint);
          }
          style.border.forEach(line -> cell.stroke(line.colour, SAMPLE_WEIGHT * line.width));
          for (DrawOp op : style.last.isEmpty() ? style.each : style.last) {
            heavier(op).replay(pen);
          }
        };
    return new Sprite("", false, ops(painting));
  }

  private static DrawOp heavier(DrawOp op) {
    return op instanceof DrawOp.Figure one
        ? new DrawOp.Figure(
            one.outline(), one.frame(), one.colour(), SAMPLE_WEIGHT * one.lineWidth())
        : op;
  }

  static List<Line> routeIn(Colour colour) {
    return List.of(new Line(HALO.faded(colour.opacity()), 0.15), new Line(colour, 0.09));
  }

  private static MarkStyle define(Mark mark) {
    return switch (mark) {
      case SPOTLIGHT ->
          new MarkStyle(
              Colour.BACKGROUND.faded(0.42),
              null,
              List.of(),
              List.of(),
              false,
              List.of(),
              List.of(),
              List.of());
      case LAST_MOVE ->
          NONE.onEach(pen -> pen.circle(0.5, 0.5, 0.11).stroke(LAST, 0.045))
              .onLast(pen -> pen.roundRect(0.035, 0.035, 0.93, 0.93, 0.1).stroke(LAST, 0.055))
              .outlined(new Line(LAST, 0.055));
      case LEGAL -> dot(0.11, INK.faded(0.55));
      case MOVABLE -> NONE.onEach(pen -> pen.circle(0.5, 0.5, 0.455).stroke(HALO, 0.04));
      case TARGET -> dot(0.15, CHOICE);
      case PREVIEW -> area(Colour.WHITE.faded(0.28), HALO, CHOICE.faded(0.8), 0.04);
      case ARMED -> area(Colour.WHITE.faded(0.42), HALO, INK, 0.07);
      case EVIDENCE -> area(ADVICE.faded(0.14), DARK_EDGE, ADVICE, 0.06);
      case PATH ->
          routed(CHOICE, true)
              .onEach(MarkStyle::square)
              .outlined(new Line(HALO, 0.16), new Line(CHOICE, 0.09));
      case PLAYED ->
          routed(CHOICE, false)
              .onEach(MarkStyle::square)
              .outlined(new Line(HALO, 0.16), new Line(CHOICE, 0.09));
      case SUGGESTION ->
          routed(ADVICE, false)
              .onEach(
                  pen -> pen.circle(0.5, 0.5, 0.4).stroke(DARK_EDGE, 0.13).stroke(ADVICE, 0.085));
      case MISTAKE -> area(ERROR.faded(0.1), HALO, ERROR, 0.06).onEach(MarkStyle::warning);
      case NAMED ->
          area(CHOICE.faded(0.22), HALO, CHOICE, 0.035)
              .onEach(pen -> pen.path("M0 0H.26L0 .26Z").fill(CHOICE));
      case CURSOR ->
          NONE.onEach(MarkStyle::corners).outlined(new Line(HALO, 0.13), new Line(INK, 0.07));
    };
  }

  private static MarkStyle dot(double radius, Colour colour) {
    return NONE.onEach(pen -> pen.circle(0.5, 0.5, radius).fill(colour).stroke(HALO, 0.025));
  }

  private static MarkStyle area(Colour tint, Colour edge, Colour colour, double width) {
    List<Line> border = List.of(new Line(edge, width + 0.045), new Line(colour, width));
    return new MarkStyle(null, tint, border, List.of(), false, List.of(), List.of(), List.of());
  }

  private static MarkStyle routed(Colour colour, boolean always) {
    return new MarkStyle(
        null, null, List.of(), routeIn(colour), always, List.of(), List.of(), List.of());
  }

  private static void square(Pen pen) {
    pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.14).stroke(HALO, 0.18).stroke(CHOICE, 0.11);
  }

  private static void warning(Pen pen) {
    pen.circle(0.75, 0.25, 0.135).fill(Colour.WHITE).stroke(ERROR, 0.03);
    pen.text("!", 0.75, 0.25, 0.21, ERROR);
  }

  private static void corners(Pen pen) {
    pen.path("M.04 .3V.04H.3M.7 .04H.96V.3M.96 .7V.96H.7M.3 .96H.04V.7")
        .stroke(HALO, 0.13)
        .stroke(INK, 0.07);
  }

  private MarkStyle onEach(Consumer<Pen> shape) {
    return new MarkStyle(veil, tint, border, route, alwaysRouted, ops(shape), last, outline);
  }

  private MarkStyle outlined(Line... lines) {
    return new MarkStyle(veil, tint, border, route, alwaysRouted, each, last, List.of(lines));
  }

  private MarkStyle onLast(Consumer<Pen> shape) {
    return new MarkStyle(veil, tint, border, route, alwaysRouted, each, ops(shape), outline);
  }

  private static List<DrawOp> ops(Consumer<Pen> shape) {
    return DrawOp.record(surface -> shape.accept(new SurfacePen(surface)));
  }
}
