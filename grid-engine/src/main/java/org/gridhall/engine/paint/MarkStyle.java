package org.gridhall.engine.paint;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * How a mark looks on a cell of the usual size. It is plain data, so a screen in another language
 * draws the same marks. They are thin and keep to a cell's rim, so that the pieces show; a faint
 * edge sets them off from any game's colours.
 *
 * @param veil what covers every cell but the marked ones
 * @param tint what covers the marked cells
 * @param border around each patch of marked cells
 * @param dashed whether the border is
 * @param route an arrow from each cell to the next, in a game whose moves have routes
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
    boolean dashed,
    List<Line> route,
    boolean alwaysRouted,
    List<DrawOp> each,
    List<DrawOp> last,
    List<Line> outline) {
  /** A legend's cell is about this many pixels wide. */
  private static final double SAMPLE_PIXELS = 14;

  private static final double HALO_WIDTH = 0.03;
  private static final Colour HALO = Colour.BACKGROUND.faded(0.8);
  private static final Colour INK = Colour.of(0x14181F);
  private static final Colour CHOICE = Colour.ACCENT;
  private static final Colour ADVICE = Colour.of(0xD27A00, 0xFFC53D);
  private static final Colour ERROR = Colour.DANGER;
  private static final Colour LAST = Colour.of(0xF26B1D);
  private static final MarkStyle NONE = covering(null, null, List.of(), false);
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
    MarkStyle style = of(mark).onCellsOf(SAMPLE_PIXELS);
    Consumer<Pen> painting =
        whole -> {
          // A border lies on the cell's sides, and needs room beyond them.
          Pen pen = whole.moved(0.07, 0.07).scaled(0.86);
          Shape cell = pen.rect(0, 0, 1, 1).fill(Colour.CELL);
          if (style.tint != null) {
            cell.fill(style.tint);
          }
          Cell only = new Cell(0, 0);
          String border =
              PathData.border(CellShape.SQUARES, List.of(only), Set.of(only), style.dashed);
          stroke(pen.path(border), style.border);
          DrawOp.replay(style.last.isEmpty() ? style.each : style.last, pen);
        };
    return new Sprite(Text.EMPTY, false, ops(painting));
  }

  /**
   * Lines grow more slowly than cells, so they neither vanish on small ones nor fatten on large.
   */
  MarkStyle onCellsOf(double pixels) {
    double weight = Math.min(2, Math.sqrt(Surface.USUAL_CELL / pixels));
    UnaryOperator<List<Line>> lines =
        all -> all.stream().map(line -> new Line(line.colour, weight * line.width)).toList();
    UnaryOperator<List<DrawOp>> ops = all -> all.stream().map(op -> weighted(op, weight)).toList();
    return new MarkStyle(
        veil,
        tint,
        lines.apply(border),
        dashed,
        lines.apply(route),
        alwaysRouted,
        ops.apply(each),
        ops.apply(last),
        lines.apply(outline));
  }

  static void stroke(Shape shape, List<Line> lines) {
    lines.forEach(line -> shape.stroke(line.colour, line.width));
  }

  private static DrawOp weighted(DrawOp op, double weight) {
    return op instanceof DrawOp.Figure one
        ? new DrawOp.Figure(one.outline(), one.frame(), one.colour(), weight * one.lineWidth())
        : op;
  }

  private static MarkStyle define(Mark mark) {
    return switch (mark) {
      case SPOTLIGHT -> covering(Colour.BACKGROUND.faded(0.42), null, List.of(), false);
      case LAST_MOVE ->
          NONE.onEach(pen -> pen.circle(0.5, 0.5, 0.09).stroke(LAST, 0.042))
              .onLast(pen -> pen.roundRect(0.025, 0.025, 0.95, 0.95, 0.06).stroke(LAST, 0.042))
              .outlined(List.of(new Line(LAST, 0.042)));
      case LEGAL -> dot(0.1, INK.faded(0.45), Colour.WHITE.faded(0.5));
      case MOVABLE ->
          NONE.onEach(pen -> pen.circle(0.5, 0.5, 0.455).stroke(Colour.WHITE.faded(0.75), 0.022));
      case TARGET -> dot(0.13, CHOICE, HALO);
      case PREVIEW -> area(Colour.WHITE.faded(0.2), edged(CHOICE.faded(0.8), 0.022));
      case ARMED -> area(Colour.WHITE.faded(0.32), edged(Colour.TEXT, 0.05));
      case EVIDENCE -> covering(null, Colour.of(0xFFC53D).faded(0.12), edged(ADVICE, 0.045), true);
      case PATH -> framed(true);
      case PLAYED -> framed(false);
      case SUGGESTION ->
          routed(ADVICE, false)
              .onEach(pen -> stroke(pen.circle(0.5, 0.5, 0.45), edged(ADVICE, 0.062)));
      case MISTAKE -> area(ERROR.faded(0.08), edged(ERROR, 0.042)).onEach(MarkStyle::warning);
      case NAMED ->
          area(CHOICE.faded(0.22), edged(CHOICE, 0.045))
              .onEach(pen -> pen.path("M0 0H.26L0 .26Z").stroke(HALO, 0.03).fill(CHOICE));
      case CURSOR -> NONE.onEach(MarkStyle::corners).outlined(edged(Colour.TEXT, 0.065));
    };
  }

  private static List<Line> edged(Colour colour, double width) {
    return List.of(new Line(HALO, width + HALO_WIDTH), new Line(colour, width));
  }

  private static MarkStyle dot(double radius, Colour colour, Colour edge) {
    return NONE.onEach(pen -> pen.circle(0.5, 0.5, radius).fill(colour).stroke(edge, 0.018));
  }

  private static MarkStyle area(Colour tint, List<Line> border) {
    return covering(null, tint, border, false);
  }

  private static MarkStyle covering(
      @Nullable Colour veil, @Nullable Colour tint, List<Line> border, boolean dashed) {
    return new MarkStyle(
        veil, tint, border, dashed, List.of(), false, List.of(), List.of(), List.of());
  }

  private static MarkStyle routed(Colour colour, boolean always) {
    return new MarkStyle(
        null, null, List.of(), false, edged(colour, 0.05), always, List.of(), List.of(), List.of());
  }

  private static MarkStyle framed(boolean alwaysRouted) {
    List<Line> lines = edged(CHOICE, 0.065);
    return routed(CHOICE, alwaysRouted)
        .onEach(
            pen ->
                stroke(
                    pen.roundRect(0.035, 0.035, 0.93, 0.93, 0.12).fill(CHOICE.faded(0.16)), lines))
        .outlined(lines);
  }

  private static void warning(Pen pen) {
    pen.circle(0.84, 0.16, 0.12).fill(ERROR).stroke(HALO, 0.02);
    pen.text("!", 0.84, 0.16, 0.19, Colour.BACKGROUND);
  }

  private static void corners(Pen pen) {
    stroke(
        pen.path("M.03 .26V.03H.26M.74 .03H.97V.26M.97 .74V.97H.74M.26 .97H.03V.74"),
        edged(Colour.TEXT, 0.065));
  }

  private MarkStyle onEach(Consumer<Pen> shape) {
    return new MarkStyle(
        veil, tint, border, dashed, route, alwaysRouted, ops(shape), last, outline);
  }

  private MarkStyle outlined(List<Line> lines) {
    return new MarkStyle(veil, tint, border, dashed, route, alwaysRouted, each, last, lines);
  }

  private MarkStyle onLast(Consumer<Pen> shape) {
    return new MarkStyle(
        veil, tint, border, dashed, route, alwaysRouted, each, ops(shape), outline);
  }

  private static List<DrawOp> ops(Consumer<Pen> shape) {
    return DrawOp.record(surface -> shape.accept(new SurfacePen(surface)));
  }
}
